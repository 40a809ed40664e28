import type { ListedContact } from "#store/contact-queries.ts";
import { useShowMore } from "#widgets/use-show-more.tsx";
import { ContactRow } from "./contact-row.tsx";

const ROWS_AT_A_TIME = 100;

type ContactListProps = {
  contacts: ListedContact[];
  onEdit(listed: ListedContact): void;
  onDelete(listed: ListedContact): void;
};

export function ContactList({ contacts, onEdit, onDelete }: ContactListProps) {
  const { shown, showMore } = useShowMore(contacts, ROWS_AT_A_TIME);
  return (
    <>
      <ul
        aria-label="Contacts"
        className="divide-y divide-line rounded-card border border-line bg-surface"
      >
        {shown.map((listed) => (
          <ContactRow
            key={listed.contact.id}
            listed={listed}
            onEdit={() => onEdit(listed)}
            onDelete={() => onDelete(listed)}
          />
        ))}
      </ul>
      {showMore}
    </>
  );
}
