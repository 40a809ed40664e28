import type { Contact } from "#domain/contacts/contact.ts";
import { canBeAsked } from "#domain/messages/invitation.ts";
import { Button } from "#ui/button.tsx";

type AskButtonProps = { contact: Contact; now: number; onAsk(id: string): void };

/** Invite, or Send Reminder, or nothing when neither could go. */
export function AskButton({ contact, now, onAsk }: AskButtonProps) {
  if (!canBeAsked(contact, now)) return null;
  const isReminder = contact.status === "invited";
  return (
    <Button
      className="shrink-0 text-base"
      aria-label={`${isReminder ? "Send Reminder to" : "Invite"} ${contact.contact_name}`}
      onClick={() => onAsk(contact.id)}
    >
      {isReminder ? "Send Reminder" : "Invite"}
    </Button>
  );
}
