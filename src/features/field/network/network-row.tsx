import { MapPin, UserCheck } from "lucide-react";
import { memo } from "react";
import { Link } from "react-router-dom";
import { isConfirmed } from "#domain/contacts/friends-to-find.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { explainUnsentInvitation } from "#domain/messages/invitation.ts";
import { type Precinct, precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { ContactRow, DeliveryBadge } from "#widgets/contacts/contact-row.tsx";
import { ContactStatusBadge } from "#widgets/contacts/contact-status-badge.tsx";
import type { Selection } from "#widgets/contacts/use-selection.ts";
import { InvitationBadge } from "#widgets/messages/invitation-badge.tsx";
import { AskButton } from "./ask-button.tsx";

type NetworkRowProps = {
  listed: ListedContact;
  precinct: Precinct | undefined;
  isSelected: boolean;
  select: Selection["select"];
  now: number;
  onAsk(id: string): void;
  onEdit(listed: ListedContact): void;
};

/** Most keystrokes of a search, and most ticks, leave most rows as they were. */
export const NetworkRow = memo((props: NetworkRowProps) => {
  const { listed, precinct, isSelected, select, now, onAsk, onEdit } = props;
  const { contact, delivery } = listed;
  const facts = [
    contact.invited_at && `Invited on ${formatDate(contact.invited_at)}`,
    contact.last_reminded_at && `Reminded on ${formatDate(contact.last_reminded_at)}`,
    explainUnsentInvitation(contact),
  ].filter(Boolean);

  return (
    <ContactRow
      contact={contact}
      to={`/contact/${contact.id}`}
      selection={{
        isSelected,
        isDisabled: contact.status === "invited",
        onToggle: () => select([listed], !isSelected),
      }}
      onEdit={() => onEdit(listed)}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        <div className="min-w-0 flex-1 basis-36">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <ContactStatusBadge status={contact.status} />
            {isConfirmed(contact) && <Badge icon={UserCheck}>On the voter list</Badge>}
            <InvitationBadge contact={contact} />
            <DeliveryBadge state={delivery.state} />
          </p>
          {facts.length > 0 && <p className="mt-1">{facts.join(" · ")}</p>}
          {precinct && (
            <Link
              to={precinctPath(precinct.id)}
              className="-mb-2 inline-flex min-h-target items-center gap-1 underline"
            >
              <MapPin className="size-4" />
              {precinctName(precinct)}
            </Link>
          )}
        </div>
        <AskButton contact={contact} now={now} onAsk={onAsk} />
      </div>
    </ContactRow>
  );
});
