import { useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import { type SettableStatus, statusChanges } from "#domain/mutations/set-contact-status.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { SelectField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { StatusOptions } from "#widgets/precincts/precinct-status.tsx";
import { useWorkspace } from "#workspace/workspace.ts";

type BulkStatusDialogProps = {
  precinct: Precinct;
  contacts: Contact[];
  onDone(): void;
  onClose(): void;
};

export function BulkStatusDialog({ precinct, contacts, onDone, onClose }: BulkStatusDialogProps) {
  const { outbox } = useWorkspace();
  const toast = useToast();
  const [status, setStatus] = useState<SettableStatus>("invited");
  const changing = contacts.filter((contact) => !["joined", status].includes(contact.status));
  const howMany = plural(changing.length, "contact");
  const staying = contacts.length - changing.length;

  async function save() {
    await outbox.record(statusChanges(changing, precinct.id, status));
    toast({ title: `Changed the status of ${howMany}` });
    onDone();
  }

  return (
    <FormDialog
      title="Bulk Edit Status"
      description="For people you invited in person or by phone. Only signing up makes someone Joined."
      submitLabel={`Change ${howMany}`}
      checked={{ ok: true, value: status }}
      isChanged={false}
      isDisabled={changing.length === 0}
      onSave={save}
      onClose={onClose}
    >
      {() => (
        <>
          <SelectField
            label="New status"
            value={status}
            onChange={(next) => setStatus(next as SettableStatus)}
          >
            <StatusOptions statuses={["invited", "imported"]} />
          </SelectField>
          {staying > 0 && (
            <Notice tone="plain">
              Left as they are: {plural(staying, "contact")} who joined, or already had this status.
            </Notice>
          )}
        </>
      )}
    </FormDialog>
  );
}
