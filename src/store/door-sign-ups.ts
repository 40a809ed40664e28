import type { Contact } from "#domain/contacts/contact.ts";
import type { PhoneDatabase } from "./database.ts";

/** Whom this volunteer signed up, on any of their phones. `about` is a voter's id, or else a door's. */
export function signedUpAt(db: PhoneDatabase, about: string): Promise<Contact[]> {
  return db.supporter_contacts.where("signed_up_as").equals(about).sortBy("created_at");
}
