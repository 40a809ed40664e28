import { Check, CircleAlert, Pencil, Smartphone, Trash2 } from "lucide-react";
import { formatDate } from "#domain/dates.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";

const MARKS = {
  sent: { tone: "good", icon: Check, children: "Sent" },
  "on-phone": { tone: "waiting", icon: Smartphone, children: "On this phone" },
  "needs-attention": { tone: "alert", icon: CircleAlert, children: "Needs attention" },
} as const;

type ContactRowProps = { listed: ListedContact; onEdit(): void; onDelete(): void };

export function ContactRow({ listed: { contact, delivery }, onEdit, onDelete }: ContactRowProps) {
  const { contact_name: name, contact_email: email, contact_phone_number: phone } = contact;
  return (
    <li className="flex items-center py-3 pr-1 pl-4">
      <div className="grid min-w-0 flex-1 grid-cols-1 items-center gap-x-6 gap-y-1 md:grid-cols-2">
        <div>
          <p className="font-bold text-lg leading-snug">{name}</p>
          <p className="flex flex-wrap gap-x-3 text-muted">
            {email && <span>{email}</span>}
            {phone && <span>{phone}</span>}
            {!email && !phone && <span>{contact.address}</span>}
          </p>
        </div>
        <div className="text-muted text-sm">
          <p className="flex flex-wrap items-center gap-x-2">
            <Badge {...MARKS[delivery.state]} />
            {formatDate(contact.created_at)}
          </p>
          <p className="mt-0.5 hidden truncate md:block">{contact.source}</p>
        </div>
      </div>
      <Button variant="quiet" size="icon" aria-label={`Edit ${name}`} onClick={onEdit}>
        <Pencil className="size-5" />
      </Button>
      <Button variant="quiet" size="icon" aria-label={`Delete ${name}`} onClick={onDelete}>
        <Trash2 className="size-5" />
      </Button>
    </li>
  );
}
