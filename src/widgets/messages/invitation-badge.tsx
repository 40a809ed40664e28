import { Clock } from "lucide-react";
import type { Contact } from "#domain/contacts/contact.ts";
import { hasBounced } from "#domain/messages/invitation.ts";
import { Badge } from "#ui/badge.tsx";

/** What a status does not say: that an e-mail is waiting, has failed or must not go. */
export function InvitationBadge({ contact }: { contact: Contact }) {
  if (contact.do_not_contact) return <Badge tone="alert">Do not contact</Badge>;
  if (hasBounced(contact)) return <Badge tone="alert">Bounced</Badge>;
  if (contact.status === "joined") return null;
  if (contact.has_queued_invitation) {
    const what = contact.status === "invited" ? "Reminder" : "Invitation";
    return <Badge icon={Clock}>{what} queued</Badge>;
  }
  return contact.invitation_problem === "failed" && <Badge tone="alert">Failed</Badge>;
}
