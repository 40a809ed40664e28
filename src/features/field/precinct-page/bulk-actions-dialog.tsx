import { Download, Mail, Tags } from "lucide-react";
import { useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { contactsAsCsv } from "#domain/contacts/contact-export.ts";
import { localDay } from "#domain/formats/dates.ts";
import { fold, plural } from "#domain/formats/text.ts";
import { recordExport } from "#domain/mutations/record-export.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import type { Selection } from "#widgets/contacts/use-selection.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { InviteDialog } from "#widgets/messages/invite-dialog.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { BulkStatusDialog } from "./bulk-status-dialog.tsx";

type BulkActionsDialogProps = {
  precinct: Precinct;
  listed: ListedContact[];
  selection: Selection;
  onClose(): void;
};

function exportName({ name, county }: Precinct): string {
  const words = fold(`${county} ${name}`).match(/[a-z\d]+/g) ?? [];
  return `${[...words, "contacts", localDay(Date.now())].join("-")}.csv`;
}

function isOpenToCaptain({ held_as, is_personal, is_shared_with_captain }: Contact): boolean {
  return held_as === "owner" || !is_personal || is_shared_with_captain;
}

export function BulkActionsDialog({
  precinct,
  listed,
  selection,
  onClose,
}: BulkActionsDialogProps) {
  const { db, outbox } = useWorkspace();
  const [step, setStep] = useState<"invite" | "status" | null>(null);
  const write = useWrite();
  const toast = useToast();
  // An organizer is given these two apart.
  const exportsAll = useCan("people.export", precinct);
  const invitesAll = useCan("messages.send", precinct);
  const mayExport = exportsAll || precinct.is_captain;
  const mayInvite = invitesAll || precinct.is_captain;
  const { selected: contacts } = selection;
  // One who is its captain too sees more here than a captaincy lets them export or invite.
  const captains = contacts.filter(isOpenToCaptain);
  const withheld = exportsAll && invitesAll ? 0 : contacts.length - captains.length;

  const next = { precinct, contacts, onDone: selection.clear, onClose };
  if (step === "invite")
    return <InviteDialog mode="invite" {...next} contacts={invitesAll ? contacts : captains} />;
  if (step === "status") return <BulkStatusDialog {...next} />;

  // Logged first, so that no file leaves without its record.
  async function exportSelected() {
    const exported = exportsAll ? contacts : captains;
    const howMany = plural(exported.length, "contact");
    const input = { precinct_id: precinct.id, contacts: exported.length };
    const isSaved = await write.run(async () => {
      const file = contactsAsCsv(exported, await db.events.toArray());
      await outbox.record([recordExport.intent(input, howMany)]);
      downloadFile(exportName(precinct), "text/csv;charset=utf-8", file);
    });
    if (!isSaved) return;
    toast({ title: `Exported ${howMany}`, description: "The campaign logs every export." });
    onClose();
  }

  const actions = [
    ...(mayInvite ? [{ label: "Send Invitations", icon: Mail, act: () => setStep("invite") }] : []),
    ...(mayExport ? [{ label: "Export", icon: Download, act: exportSelected }] : []),
    { label: "Bulk Edit Status", icon: Tags, act: () => setStep("status") },
  ];

  return (
    <Dialog
      title="Bulk Actions"
      description={`${plural(contacts.length, "contact")} selected.`}
      onClose={onClose}
      actions={<Button onClick={onClose}>Cancel</Button>}
    >
      {contacts.length === 0 && (
        <Notice tone="waiting">
          <strong>No Contacts Selected</strong>
          <p>
            {mayInvite && mayExport
              ? "Please select contacts to invite. You can export or change them too."
              : "Please select contacts first."}
          </p>
        </Notice>
      )}
      {contacts.length === 0 && listed.length > 0 && (
        <Button variant="primary" onClick={() => selection.select(listed, true)}>
          Select everyone ({plural(listed.length, "contact")})
        </Button>
      )}
      {precinct.is_captain && withheld > 0 && (
        <Notice tone="waiting">
          {plural(withheld, "contact is", "contacts are")} personal, and left out of{" "}
          {[!invitesAll && "invitations", !exportsAll && "exports"].filter(Boolean).join(" and ")}.
          Staff can give you that right.
        </Notice>
      )}
      {actions.map(({ label, icon: Icon, act }) => (
        <Button
          key={label}
          className="justify-start!"
          disabled={contacts.length === 0}
          onClick={act}
        >
          <Icon className="size-5" />
          {label}
        </Button>
      ))}
      <WriteError title="Could not export" error={write.error} />
    </Dialog>
  );
}
