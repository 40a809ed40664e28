import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useUpdate } from "./use-update.ts";

export function UpdateNotice() {
  const update = useUpdate();
  if (!update) return null;
  const isSwitching = update.step === "switching";
  return (
    <>
      <Notice
        tone="plain"
        className="mb-3"
        action={
          <Button
            variant="quiet"
            className="underline"
            aria-disabled={isSwitching}
            onClick={update.start}
          >
            {isSwitching ? "Updating…" : "Update"}
          </Button>
        }
      >
        A new version is ready.
      </Notice>
      {update.step === "asking" && (
        <ConfirmDialog
          title="Finish this form first?"
          description="Updating reloads the page. Anything here that you have not saved would be lost."
          keep="Keep working"
          confirm="Update anyway"
          onConfirm={() => location.reload()}
          onClose={update.cancel}
        />
      )}
    </>
  );
}
