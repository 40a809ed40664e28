import { Fragment, type ReactNode } from "react";
import type { ListedContact } from "#store/contact-queries.ts";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { useRowKeys } from "./row-keys.ts";

export const ROWS_AT_A_TIME = 100;

type ContactListProps = {
  contacts: ListedContact[];
  atFirst?: number;
  /** Gives a `ContactRow`. */
  children(listed: ListedContact): ReactNode;
};

export function ContactList({ contacts, atFirst = ROWS_AT_A_TIME, children }: ContactListProps) {
  const { shown, showMore } = useShowMore(contacts, atFirst, ROWS_AT_A_TIME);
  const keys = useRowKeys(shown.map(({ contact }) => contact.id));
  return (
    <div>
      <ul
        aria-label="Contacts"
        className="divide-y divide-line rounded-card border border-line bg-surface"
      >
        {shown.map((listed) => (
          <Fragment key={keys.get(listed.contact.id)}>{children(listed)}</Fragment>
        ))}
      </ul>
      {showMore}
    </div>
  );
}
