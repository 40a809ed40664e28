import { z } from "zod";
import {
  type ConsentWording,
  consentFlags,
  consentSchema,
  consentsToRecord,
  lapsedFlags,
} from "#domain/consent/consent.ts";
import { type Contact, contactFieldsSchema } from "#domain/contacts/contact.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

export const editContact = defineMutation({
  name: "contact.edit",
  version: 1,
  action: "Edited contact",
  input: z.object({
    id: z.guid(),
    changes: contactFieldsSchema.partial(),
    /** The value that each change replaces, so that the server can see a conflict. */
    seen: z.record(z.string(), z.string().nullable()),
    consents: z.array(consentSchema),
  }),
  apply: ({ id, changes, seen, consents }) => [
    patch("supporter_contacts", id, {
      ...changes,
      ...("address" in changes && { placement: "waiting" }),
      ...lapsedFlags(seen, changes),
      ...consentFlags(consents),
    }),
  ],
  typed: ({ changes }) => Object.values(changes),
});

/** Only what differs is sent, so another phone's edit to another field survives. */
export function contactEdit(
  before: Contact,
  after: ContactEntry,
  wording: ConsentWording,
): Intent | null {
  const fields = contactFieldsSchema
    .keyof()
    .options.filter((field) => before[field] !== after[field]);
  const consents = consentsToRecord(before, after, wording);
  if (fields.length === 0 && consents.length === 0) return null;

  const pick = (from: ContactEntry) =>
    Object.fromEntries(fields.map((field) => [field, from[field]]));
  return editContact.intent(
    { id: before.id, changes: pick(after), seen: pick(before), consents },
    after.contact_name,
  );
}
