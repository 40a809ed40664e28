import { Download, Pencil } from "lucide-react";
import { useState } from "react";
import type { Bank } from "#domain/calls/bank-figures.ts";
import { Button } from "#ui/button.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { useCan, useCanOnOwnGround } from "#workspace/use-can.ts";
import { BankDialog } from "./bank-dialog.tsx";
import { BANKS, closeBank, reopenBank } from "./calls.ts";
import { callsFile } from "./calls-file.ts";

export function BankActions({ bank }: { bank: Bank }) {
  const [open, setOpen] = useState<"edit" | "export" | "close" | "reopen">();
  const onClose = () => setOpen(undefined);
  const canExport = useCanOnOwnGround("people.export");
  const exportsForVan = useCan("people.export");
  return (
    <>
      <Button onClick={() => setOpen("edit")}>
        <Pencil className="size-5" />
        Edit
      </Button>
      {canExport && (
        <Button onClick={() => setOpen("export")}>
          <Download className="size-5" />
          Export CSV
        </Button>
      )}
      <Button onClick={() => setOpen(bank.closed_at ? "reopen" : "close")}>
        {bank.closed_at ? "Reopen" : "Close"}
      </Button>
      {open === "edit" && <BankDialog bank={bank} onClose={onClose} />}
      {open === "export" && (
        <ExportDialog
          title="Export calls"
          description={`One CSV file, for “${bank.name}”.`}
          file={callsFile(bank.id)}
          onClose={onClose}
        >
          Each result has a line for each person, which starts with their REGN_NUM and VAN id.
          {exportsForVan &&
            " For VAN’s bulk upload, use Export for VAN on Door results, which has calls too."}
        </ExportDialog>
      )}
      {open === "close" && (
        <ActionDialog
          title={`Close “${bank.name}”?`}
          description="Every sheet goes back, and nobody can take another. Calls that have been made still count, and you can reopen it."
          confirm="Close phone bank"
          variant="danger"
          changes={BANKS}
          call={closeBank(bank.id)}
          done={() => ({ title: "Phone bank closed" })}
          onClose={onClose}
        />
      )}
      {open === "reopen" && (
        <ActionDialog
          title={`Reopen “${bank.name}”?`}
          description="Its list is read again, and its callers can take sheets. Earlier tries still count."
          confirm="Reopen"
          changes={BANKS}
          call={reopenBank(bank.id)}
          done={() => ({ title: "Phone bank reopened" })}
          onClose={onClose}
        />
      )}
    </>
  );
}
