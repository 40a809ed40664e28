import { useMemo } from "react";
import { matcherFor, searchText } from "#domain/contacts/contact-matching.ts";
import type { ListedContact } from "#store/contact-queries.ts";

export function useContactSearch(contacts: ListedContact[], query: string): ListedContact[] {
  // Folded once for the list, and before the first keystroke, which would otherwise pay for it.
  const texts = useMemo(() => contacts.map(({ contact }) => searchText(contact)), [contacts]);
  const matches = matcherFor(query);
  return contacts.filter((_, index) => matches(texts[index] ?? ""));
}
