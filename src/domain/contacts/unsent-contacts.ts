import { addContact, type ContactOrigin } from "#domain/mutations/add-contact.ts";
import { importContacts } from "#domain/mutations/import-contacts.ts";
import { applyEffect, type Row } from "#domain/sync/effect.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import type { Contact } from "./contact.ts";
import { contactsAsCsv } from "./contact-export.ts";

type Town = Pick<ContactOrigin, "city" | "state" | "zip_code">;

export type UnsentContact = Contact & Town;

/** A contact's row has no town: only the mutation that adds it does. */
function townsIn(entry: OutboxEntry): Array<[string, Town]> {
  const added = importContacts.inputOf(entry)?.contacts ?? addContact.inputOf(entry) ?? [];
  return [added].flat().map(({ id, city, state, zip_code }) => [id, { city, state, zip_code }]);
}

/** The contacts that `unsent` would add, with its later changes, less those that it takes back. */
export function unsentContacts(unsent: OutboxEntry[]): UnsentContact[] {
  const rows = new Map<string, Row | null>();
  for (const effect of unsent.flatMap(({ effects }) => effects)) {
    if (effect.table !== "supporter_contacts") continue;
    rows.set(effect.id, applyEffect(rows.get(effect.id) ?? null, effect));
  }
  const towns = new Map(unsent.flatMap(townsIn));
  return [...rows.values()].flatMap((row) =>
    // An address has its town in it already.
    row ? { ...(row as Contact), ...(row.address ? {} : towns.get(row.id)) } : [],
  );
}

/** Our export, with the further columns that the import needs to bring each person back whole. */
export function unsentContactsAsCsv(contacts: UnsentContact[]): string {
  return contactsAsCsv(contacts, [], {
    City: ({ city }) => city ?? null,
    State: ({ state }) => state ?? null,
    ZIP: ({ zip_code }) => zip_code ?? null,
  });
}
