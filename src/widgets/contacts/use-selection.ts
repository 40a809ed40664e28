import { useCallback, useMemo, useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import type { ListedContact } from "#store/contact-queries.ts";

/** A tick outlasts a search, so that people can be gathered one name at a time. */
export type Selection = {
  selected: Contact[];
  isSelected(id: string): boolean;
  select(contacts: Array<Pick<ListedContact, "contact">>, isSelected: boolean): void;
  clear(): void;
};

export function useSelection(listed: ListedContact[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const selected = useMemo(
    () => listed.map(({ contact }) => contact).filter(({ id }) => ids.has(id)),
    [listed, ids],
  );
  const select = useCallback<Selection["select"]>((contacts, isSelected) => {
    setIds((before) => {
      const next = new Set(before);
      for (const { contact } of contacts) next[isSelected ? "add" : "delete"](contact.id);
      return next;
    });
  }, []);

  return { selected, select, isSelected: (id) => ids.has(id), clear: () => setIds(new Set()) };
}
