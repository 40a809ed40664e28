import { useMemo } from "react";
import { matcherFor, searchText } from "#domain/contact-matching.ts";
import { type ListedContact, listContacts } from "#store/contact-queries.ts";
import { usePhoneQuery } from "#widgets/workspace.ts";

export type ContactSearch = { total: number; found: ListedContact[] };

export function useContactSearch(query: string): ContactSearch | undefined {
  const contacts = usePhoneQuery(listContacts);
  const isSearching = query.trim() !== "";
  // Folded once for the list, not once for each keystroke.
  const texts = useMemo(
    () => (isSearching ? contacts?.map(({ contact }) => searchText(contact)) : undefined),
    [contacts, isSearching],
  );
  if (!contacts) return undefined;

  const matches = matcherFor(query);
  const found = texts ? contacts.filter((_, index) => matches(texts[index] ?? "")) : contacts;
  return { total: contacts.length, found };
}
