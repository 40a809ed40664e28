import type { Contact } from "./contact.ts";

export function isConfirmed({ friend }: Contact): boolean {
  return friend?.answer === "confirmed";
}

/** The supporter's own friends of whom they have said nothing yet. Nobody is asked about twice. */
export function friendsToFind(contacts: Contact[]): Contact[] {
  return contacts.filter(
    ({ is_personal, friend, do_not_contact, contact_name }) =>
      is_personal && !friend && !do_not_contact && /\S\S\s.*\S\S/.test(contact_name),
  );
}
