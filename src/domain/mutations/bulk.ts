import { z } from "zod";
import type { Contact } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import type { Intent } from "#domain/sync/records.ts";

/** The most that the server takes in one mutation. */
const CONTACTS_PER_MUTATION = 500;

export const bulkSchema = z.object({
  precinct_id: z.guid(),
  contact_ids: z.array(z.guid()).min(1).max(CONTACTS_PER_MUTATION),
});

export type Named = Pick<Contact, "id" | "contact_name">;

/** As few intents as will cover these contacts. */
export function inBulk(
  contacts: Named[],
  intentFor: (contactIds: string[], subject: string) => Intent,
): Intent[] {
  const intents: Intent[] = [];
  for (let start = 0; start < contacts.length; start += CONTACTS_PER_MUTATION) {
    const some = contacts.slice(start, start + CONTACTS_PER_MUTATION);
    const onlyName = some.length === 1 ? some[0]?.contact_name : undefined;
    const ids = some.map(({ id }) => id);
    intents.push(intentFor(ids, onlyName ?? plural(some.length, "contact")));
  }
  return intents;
}
