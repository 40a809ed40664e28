import { addContact } from "#domain/mutations/add-contact.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { removeContact } from "./remove-contact.ts";

type DeleteContactDialogProps = { listed: ListedContact; onClose(): void; onDeleted?(): void };

export function DeleteContactDialog({
  listed: { contact, delivery },
  onClose,
  onDeleted = onClose,
}: DeleteContactDialogProps) {
  const workspace = useWorkspace();
  const write = useWrite();
  const wasNeverAccepted =
    delivery.state === "needs-attention" && addContact.inputOf(delivery.refused);
  const remove = () =>
    removeContact(
      workspace,
      contact.id,
      deleteContact.intent({ id: contact.id }, contact.contact_name),
    );

  const consequence = wasNeverAccepted
    ? "The campaign has no copy, so they will be gone for good."
    : "They will leave your list on every device. " +
      "If you met them at an event, the campaign keeps an archived copy.";

  return (
    <ConfirmDialog
      title={`Delete ${contact.contact_name}?`}
      description={write.error ? `Could not delete. ${write.error}` : consequence}
      confirm="Delete"
      onConfirm={async () => (await write.run(remove)) && onDeleted()}
      onClose={onClose}
    />
  );
}
