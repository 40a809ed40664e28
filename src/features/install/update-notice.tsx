import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useInstallation } from "./installation.ts";

export function UpdateNotice() {
  const { update } = useInstallation();
  if (!update) return null;
  return (
    <Notice
      tone="plain"
      className="mb-3"
      action={
        <Button variant="quiet" className="underline" onClick={update}>
          Update
        </Button>
      }
    >
      A new version is ready.
    </Notice>
  );
}
