import { Badge } from "#ui/badge.tsx";
import { ContactStatusBadge } from "#widgets/contacts/contact-status-badge.tsx";
import type { StaffContact } from "./calls.ts";

export function ContactMarks({ contact }: { contact: StaffContact }) {
  return (
    <span className="flex flex-wrap gap-1">
      <ContactStatusBadge status={contact.status} />
      {contact.status === "imported" && contact.met_at && <Badge>Met in person</Badge>}
      {contact.do_not_contact && <Badge tone="alert">Do not contact</Badge>}
      {contact.former_opt_outs.length > 0 && <Badge tone="alert">Former address opted out</Badge>}
      {contact.is_linked && <Badge>Linked</Badge>}
    </span>
  );
}
