import { z } from "zod";
import { plural } from "#domain/formats/text.ts";
import { remove } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { createContact, newContactSchema } from "./add-contact.ts";
import { bulkSchema, inBulk, type Named } from "./bulk.ts";
import { defineMutation } from "./mutation.ts";

/** Few enough for a weak signal to carry, and for an old phone to store between two taps. */
export const CONTACTS_PER_PART = 100;

export const importedContactSchema = newContactSchema.pick({
  contact_name: true,
  contact_email: true,
  contact_phone_number: true,
  address: true,
  city: true,
  state: true,
  zip_code: true,
  notes: true,
  do_not_contact: true,
});

export type ImportedContact = z.infer<typeof importedContactSchema>;

const importSchema = z.object({ import_id: z.guid(), is_shared_with_captain: z.boolean() });

/** What all the parts of one import have in common. */
export type ContactImport = z.infer<typeof importSchema>;

const IMPORTED = {
  is_personal: true,
  source: "Import",
  event_id: null,
  precinct_id: null,
  relationship: null,
  consents: [],
};

export const importContacts = defineMutation({
  name: "contact.import",
  version: 1,
  action: "Imported contacts",
  input: importSchema.extend({
    contacts: z.array(importedContactSchema.extend({ id: z.guid() })).max(CONTACTS_PER_PART),
  }),
  apply: ({ contacts, ...common }, madeAt) =>
    contacts.map((contact) => createContact({ ...contact, ...common, ...IMPORTED }, madeAt)),
});

export function importPart(
  common: ContactImport,
  people: ImportedContact[],
  newId: () => string,
): Intent {
  const contacts = people.map((person) => ({ ...person, id: newId() }));
  const others = people.length > 1 ? ` and ${plural(people.length - 1, "other")}` : "";
  return importContacts.intent({ ...common, contacts }, `${people[0]?.contact_name}${others}`);
}

export const undoImport = defineMutation({
  name: "contact.undo_import",
  version: 1,
  action: "Undone import",
  input: z.object({ import_id: z.guid(), contact_ids: bulkSchema.shape.contact_ids }),
  apply: ({ contact_ids }) => contact_ids.map((id) => remove("supporter_contacts", id)),
});

export function importRemovals(import_id: string, contacts: Named[]): Intent[] {
  return inBulk(contacts, (contact_ids, subject) =>
    undoImport.intent({ import_id, contact_ids }, subject),
  );
}
