import { useState } from "react";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { ContactRow } from "./contact-row.tsx";

const ROWS_AT_A_TIME = 100;

type ContactListProps = {
  contacts: ListedContact[];
  onEdit(listed: ListedContact): void;
  onDelete(listed: ListedContact): void;
};

export function ContactList({ contacts, onEdit, onDelete }: ContactListProps) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <ul
        aria-label="Contacts"
        className="divide-y divide-line rounded-card border border-line bg-surface"
      >
        {contacts.slice(0, shown).map((listed) => (
          <ContactRow
            key={listed.contact.id}
            listed={listed}
            onEdit={() => onEdit(listed)}
            onDelete={() => onDelete(listed)}
          />
        ))}
      </ul>
      {contacts.length > shown && (
        <Button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more ({(contacts.length - shown).toLocaleString("en-US")} left)
        </Button>
      )}
    </>
  );
}
