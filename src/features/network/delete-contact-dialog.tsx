import { addContact } from "#domain/mutations/add-contact.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useWrite } from "#widgets/use-write.ts";
import { useWorkspace } from "#widgets/workspace.ts";

type DeleteContactDialogProps = { listed: ListedContact; onClose(): void };

export function DeleteContactDialog({
  listed: { contact, delivery },
  onClose,
}: DeleteContactDialogProps) {
  const { outbox } = useWorkspace();
  const write = useWrite();
  const refused = delivery.state === "needs-attention" ? delivery.refused : null;
  const wasNeverAccepted = Boolean(refused && addContact.inputOf(refused));

  async function remove() {
    // Left in the queue, a refused change would hold the delete back.
    if (refused) await outbox.discard(refused.id);
    if (!wasNeverAccepted)
      await outbox.record([deleteContact.intent({ id: contact.id }, contact.contact_name)]);
  }

  const consequence = wasNeverAccepted
    ? "The campaign has no copy, so they will be gone for good."
    : "They will leave your list on every device. If you met them at an event, the campaign keeps an archived copy.";

  return (
    <ConfirmDialog
      title={`Delete ${contact.contact_name}?`}
      description={write.error ? `Could not delete. ${write.error}` : consequence}
      confirm="Delete"
      onConfirm={async () => (await write.run(remove)) && onClose()}
      onClose={onClose}
    />
  );
}
