import { Printer } from "lucide-react";
import { useEffect } from "react";
import type { Sheet } from "#domain/doors/walk-sheet.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { printTurf } from "./calls.ts";
import { type SheetSubject, WalkSheet } from "./walk-sheet.tsx";

/** The sheet stays until this closes, because a phone's `print()` returns before it has read the page. */
export function PrintDialog({ onClose, ...subject }: SheetSubject & { onClose(): void }) {
  const action = useServerAction("log");
  const sheet = action.data as Sheet | undefined;
  useEffect(() => sheet && print(), [sheet]);

  return (
    <Dialog
      title={`Print ${subject.turf.name}`}
      description="The sheet names voters, so printing it is logged. Ask for it back after the walk."
      onClose={onClose}
      actions={
        <>
          <WriteError
            title="Not printed"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>{sheet ? "Done" : "Cancel"}</Button>
          <Button
            variant="primary"
            disabled={action.isPending}
            onClick={() => action.mutate(printTurf(subject.turf.id))}
          >
            <Printer className="size-5" />
            Print
          </Button>
          {sheet && <WalkSheet {...subject} sheet={sheet} />}
        </>
      }
    />
  );
}
