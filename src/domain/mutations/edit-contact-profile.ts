import { z } from "zod";
import type { Contact } from "#domain/contacts/contact.ts";
import { type ContactProfile, profileChangesSchema } from "#domain/contacts/contact-profile.ts";
import { merge, patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

/** These are fields of the contact itself. The rest are entries of its `profile`. */
const isOnContact = ([field]: [string, unknown]) => field === "notes" || field === "do_not_contact";

export const editContactProfile = defineMutation({
  name: "contact.profile",
  version: 1,
  action: "Contact's profile",
  input: z.object({
    id: z.guid(),
    changes: profileChangesSchema,
    /** The value that each change replaces, so that the server can see a conflict. */
    seen: z.record(z.string(), z.unknown()),
  }),
  apply({ id, changes }) {
    const entries = Object.entries(changes);
    const onContact: Partial<Contact> = Object.fromEntries(entries.filter(isOnContact));
    const inProfile = entries.filter((entry) => !isOnContact(entry));
    return [
      patch("supporter_contacts", id, onContact),
      merge("supporter_contacts", id, "profile", Object.fromEntries(inProfile)),
    ];
  },
  typed: ({ changes }) => Object.values(changes).filter((value) => typeof value === "string"),
});

/** Only what differs from what was seen is sent. Null when nothing does. */
export function profileEdit(
  contact: Contact,
  seen: Partial<ContactProfile>,
  after: Partial<ContactProfile>,
): Intent | null {
  const fields = (Object.keys(after) as Array<keyof ContactProfile>).filter(
    (field) => after[field] !== seen[field],
  );
  if (fields.length === 0) return null;
  const pick = (from: Partial<ContactProfile>) =>
    Object.fromEntries(fields.map((field) => [field, from[field]])) as Partial<ContactProfile>;
  return editContactProfile.intent(
    { id: contact.id, changes: pick(after), seen: pick(seen) },
    contact.contact_name,
  );
}
