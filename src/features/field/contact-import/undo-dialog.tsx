import { useState } from "react";
import type { PastImport } from "#domain/contacts/past-imports.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { undoImport } from "./import-writes.ts";

type UndoProps = { past: PastImport; onUndone(): void; onClose(): void };

export function UndoDialog({ past: { id, removable, kept }, onUndone, onClose }: UndoProps) {
  const workspace = useWorkspace();
  const toast = useToast();
  const write = useWrite();
  const [percent, setPercent] = useState(0);
  const staying = kept > 0 ? `${formatCount(kept)} who` : "Anyone who";

  async function undo(): Promise<void> {
    if (!(await write.run(() => undoImport(workspace, id, setPercent)))) return;
    toast({ title: "Import undone" });
    onUndone();
  }

  return (
    <Dialog
      title="Undo this import?"
      description={
        `This removes ${plural(removable.length, "contact")}, with any notes added since. ` +
        `${staying} ${kept > 1 ? "have been invited or have" : "has been invited or has"} joined will stay.`
      }
      onClose={onClose}
      actions={
        <>
          <Button disabled={write.isBusy} onClick={onClose}>
            Cancel
          </Button>
          <Button variant="danger" disabled={write.isBusy} onClick={undo}>
            Undo import
          </Button>
        </>
      }
    >
      {write.isBusy && <ProgressBar label="Contacts removed" percent={percent} />}
      <WriteError title="Could not undo all of it" error={write.error} />
    </Dialog>
  );
}
