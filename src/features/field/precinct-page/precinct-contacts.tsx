import { memo, useState } from "react";
import { stageOf, UNPLACED_REASONS } from "#domain/contacts/contact.ts";
import { doubtAboutAddress } from "#domain/geo/address-text.ts";
import { explainUnsentInvitation } from "#domain/messages/invitation.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { ContactList } from "#widgets/contacts/contact-list.tsx";
import { ContactRow, DeliveryBadge } from "#widgets/contacts/contact-row.tsx";
import { EditContactDialog } from "#widgets/contacts/edit-contact-dialog.tsx";
import type { Selection } from "#widgets/contacts/use-selection.ts";
import { InvitationBadge } from "#widgets/messages/invitation-badge.tsx";
import { personPath } from "#widgets/people/person-link.tsx";
import { StatusBadge } from "#widgets/precincts/precinct-status.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";

/** Two phone screens. Every keystroke of a search can replace them all. */
const FIRST_ROWS = 10;

function doubtAboutHome(placement: string | null): string | undefined {
  if (placement === "zip_guess") return "Precinct guessed from the ZIP code";
  const reason = UNPLACED_REASONS[placement ?? ""];
  return reason && `Met here, home unknown: ${reason}`;
}

function Details({ listed: { contact, delivery } }: { listed: ListedContact }) {
  const facts = [
    contact.relationship,
    contact.source,
    doubtAboutHome(contact.placement),
    contact.placement === "zip_guess" && doubtAboutAddress(contact.address),
    explainUnsentInvitation(contact),
  ];
  return (
    <>
      <p className="flex flex-wrap gap-1">
        <StatusBadge status={stageOf(contact)} />
        <InvitationBadge contact={contact} />
        {delivery.state !== "sent" && <DeliveryBadge state={delivery.state} />}
      </p>
      <p className="mt-0.5">{facts.filter(Boolean).join(" · ")}</p>
    </>
  );
}

type RowProps = {
  listed: ListedContact;
  /** Undefined where rows cannot be selected. */
  isSelected: boolean | undefined;
  select: Selection["select"] | undefined;
  to: string | undefined;
  onEdit(listed: ListedContact): void;
};

/** Most keystrokes of a search leave most rows as they were. */
const Row = memo(({ listed, isSelected = false, select, to, onEdit }: RowProps) => (
  <ContactRow
    contact={listed.contact}
    selection={select && { isSelected, onToggle: () => select([listed], !isSelected) }}
    to={to}
    onEdit={() => onEdit(listed)}
  >
    <Details listed={listed} />
  </ContactRow>
));

type PrecinctContactsProps = { found: ListedContact[]; selection?: Selection; empty: string };

export function PrecinctContacts({ found, selection, empty }: PrecinctContactsProps) {
  const [editing, setEditing] = useState<ListedContact | null>(null);
  const readsPeople = useCanOnOwnGround("people.read");

  function pageOf({ contact }: ListedContact) {
    if (contact.held_as === "owner") return `/contact/${contact.id}`;
    return readsPeople ? personPath(contact.id) : undefined;
  }

  return (
    <>
      {found.length === 0 ? (
        <p className="rounded-card bg-sunken px-4 py-8 text-center text-muted">{empty}</p>
      ) : (
        <ContactList contacts={found} atFirst={FIRST_ROWS}>
          {(listed) => (
            <Row
              listed={listed}
              isSelected={selection?.isSelected(listed.contact.id)}
              select={selection?.select}
              to={pageOf(listed)}
              onEdit={setEditing}
            />
          )}
        </ContactList>
      )}
      <EditContactDialog listed={editing} onClose={() => setEditing(null)} />
    </>
  );
}
