import { Ban, CalendarDays, Mail, MapPin, Pencil, Phone, Trash2, Users } from "lucide-react";
import { standingsOf } from "#domain/consent/contact-standings.ts";
import { formatDate } from "#domain/formats/dates.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { StandingBadges } from "#widgets/consent/standing-badges.tsx";
import { DeliveryBadge } from "#widgets/contacts/contact-row.tsx";
import { ContactStatusBadge } from "#widgets/contacts/contact-status-badge.tsx";

type ContactHeaderProps = { listed: ListedContact; onEdit(): void; onDelete(): void };

export function ContactHeader({
  listed: { contact, delivery },
  onEdit,
  onDelete,
}: ContactHeaderProps) {
  const facts = [
    { label: "E-mail", icon: Mail, text: contact.contact_email },
    { label: "Phone", icon: Phone, text: contact.contact_phone_number },
    { label: "Address", icon: MapPin, text: contact.address },
    { label: "Relationship", icon: Users, text: contact.relationship },
    { label: "Date", icon: CalendarDays, text: `Added ${formatDate(contact.created_at)}` },
  ].filter(({ text }) => text);

  return (
    <Card>
      <div className="-mt-2 -mr-2 flex items-start">
        <div className="min-w-0 flex-1 pt-2">
          <PageHeading title={contact.contact_name} />
        </div>
        <Button
          variant="quiet"
          size="icon"
          aria-label={`Edit ${contact.contact_name}`}
          onClick={onEdit}
        >
          <Pencil className="size-5" />
        </Button>
        <Button
          variant="quiet"
          size="icon"
          aria-label={`Delete ${contact.contact_name}`}
          onClick={onDelete}
        >
          <Trash2 className="size-5" />
        </Button>
      </div>
      <p className="mb-3 flex flex-wrap gap-2">
        <ContactStatusBadge status={contact.status} />
        {contact.do_not_contact && (
          <Badge tone="alert" icon={Ban}>
            Do not contact
          </Badge>
        )}
        <StandingBadges standings={standingsOf(contact)} />
        {delivery.state !== "sent" && <DeliveryBadge state={delivery.state} />}
      </p>
      <ul className="grid grid-cols-1 gap-1.5">
        {facts.map(({ label, icon: Icon, text }) => (
          <li key={label} className="flex gap-2.5">
            <Icon className="mt-0.5 size-5 text-muted" />
            <span className="min-w-0">{text}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
