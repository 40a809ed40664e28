import type { Contact } from "#domain/contacts/contact.ts";
import type { PhoneDatabase } from "./database.ts";

// Which contacts this phone signed up from a door. `about` is a voter's id, or else the door's.

const keyOf = (about: string, contactId = "") => `signed up ${about} ${contactId}`;

export function noteSignUp(db: PhoneDatabase, about: string, contactId: string): Promise<unknown> {
  return db.settings.put(contactId, keyOf(about, contactId));
}

/** Less those that have been deleted since. */
export async function signedUpAt(db: PhoneDatabase, about: string): Promise<Contact[]> {
  const ids = await db.settings.where(":id").startsWith(keyOf(about)).toArray();
  const contacts = await db.supporter_contacts.bulkGet(ids);
  return contacts.filter((contact) => contact !== undefined);
}
