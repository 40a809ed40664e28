import { z } from "zod";
import {
  consentFlags,
  consentSchema,
  consentsToRecord,
  type ShownWording,
} from "#domain/consent/consent.ts";
import { type Contact, contactFieldsSchema, helperNameSchema } from "#domain/contacts/contact.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { type CampaignEvent, contactSource } from "#domain/events/event.ts";
import { textOfAtMost } from "#domain/forms/form.ts";
import { create, type Effect } from "#domain/sync/effect.ts";
import type { Intent, OutboxEntry } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

const originSchema = z.object({
  id: z.guid(),
  event_id: z.guid().nullable(),
  precinct_id: z.guid().nullable(),
  source: z.string(),
  helper_name: helperNameSchema.optional(),
  /** Unless this is set, the contact belongs to the campaign. */
  is_personal: z.boolean().optional(),
  is_shared_with_captain: z.boolean().optional(),
  do_not_contact: z.boolean().optional(),
  /** Parts of the address, where they were given apart. They place someone who has no street. */
  city: textOfAtMost(100, "The city").nullish(),
  state: textOfAtMost(50, "The state").nullish(),
  zip_code: textOfAtMost(10, "The ZIP code").nullish(),
});

/** A new contact's id, and where they were met. */
export type ContactOrigin = z.infer<typeof originSchema>;

export const newContactSchema = originSchema.extend({
  ...contactFieldsSchema.shape,
  consents: z.array(consentSchema),
});

type NewContact = z.infer<typeof newContactSchema> & Pick<Contact, "import_id">;

export function createContact(
  { consents, city, state, zip_code, ...fields }: NewContact,
  madeAt: number,
): Effect {
  return create("supporter_contacts", {
    is_personal: false,
    is_shared_with_captain: false,
    do_not_contact: false,
    ...fields,
    held_as: "owner",
    placement: fields.address || zip_code ? "waiting" : null,
    status: "imported",
    created_at: new Date(madeAt).toISOString(),
    invited_at: null,
    last_reminded_at: null,
    joined_at: null,
    last_reached_at: null,
    met_at: fields.is_personal ? null : new Date(madeAt).toISOString(),
    has_queued_invitation: false,
    email_consent: false,
    text_consent: false,
    ...consentFlags(consents),
  });
}

export const addContact = defineMutation({
  name: "contact.add",
  version: 1,
  action: "New contact",
  input: newContactSchema,
  apply: (contact, madeAt) => [createContact(contact, madeAt)],
  needs: ({ event_id }) => (event_id ? [{ table: "events", id: event_id }] : []),
});

export function metAt(event: CampaignEvent | null, id: string): ContactOrigin {
  return {
    id,
    event_id: event?.id ?? null,
    precinct_id: event?.precinct_id ?? null,
    source: contactSource(event),
  };
}

/** A queued contact of this event, with its name and precinct as they are now. Null for any other entry. */
export function metAgainAt(event: CampaignEvent, entry: OutboxEntry): Intent | null {
  const contact = addContact.inputOf(entry);
  if (contact?.event_id !== event.id) return null;
  const amended = newContactSchema.safeParse({ ...contact, ...metAt(event, contact.id) });
  // One that breaks today's rules goes as it is, to be refused and fixed by itself.
  return amended.success ? addContact.intent(amended.data, entry.subject) : null;
}

/** For someone of the supporter's own, who goes with them when they leave. */
export function personally(source: string, id: string, isShared: boolean): ContactOrigin {
  return { ...metAt(null, id), source, is_personal: true, is_shared_with_captain: isShared };
}

export function newContact(
  origin: ContactOrigin,
  entry: ContactEntry,
  wording: ShownWording,
): Intent {
  const consents = consentsToRecord(null, entry, wording);
  return addContact.intent({ ...origin, ...entry, consents }, entry.contact_name);
}
