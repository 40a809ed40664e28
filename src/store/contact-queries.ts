import type { Contact } from "#domain/contact.ts";
import { type Identifying, type MatchKind, matchKeys } from "#domain/contact-matching.ts";
import { startOfLocalDay } from "#domain/dates.ts";
import { contactSource } from "#domain/event.ts";
import { type Delivery, unsentRows } from "#domain/sync/delivery.ts";
import type { PhoneDatabase } from "./database.ts";

export type ListedContact = { contact: Contact; delivery: Delivery };

export type LikelyDuplicate = { contact: Contact; kind: MatchKind };

const SENT: Delivery = { state: "sent" };

/** Newest first. Unsent ones lead, in the order made, since their dates are not yet corrected. */
export function listContacts(db: PhoneDatabase): Promise<ListedContact[]> {
  return db.transaction("r", db.supporter_contacts, db.outbox, async () => {
    const contacts = await db.supporter_contacts.toArray();
    const unsent = unsentRows(await db.outbox.toArray(), "supporter_contacts");
    const position = new Map([...unsent.keys()].map((id, index) => [id, index]));
    return contacts
      .sort((a, b) => Number(a.created_at < b.created_at) - Number(a.created_at > b.created_at))
      .sort((a, b) => (position.get(b.id) ?? -1) - (position.get(a.id) ?? -1))
      .map((contact) => ({ contact, delivery: unsent.get(contact.id) ?? SENT }));
  });
}

export async function findLikelyDuplicate(
  db: PhoneDatabase,
  person: Identifying,
  exceptId?: string,
): Promise<LikelyDuplicate | null> {
  for (const { kind, key } of matchKeys(person)) {
    const matches = await db.supporter_contacts.where("match_keys").equals(key).limit(2).toArray();
    const contact = matches.find(({ id }) => id !== exceptId);
    if (contact) return { contact, kind };
  }
  return null;
}

export function countAtEvent(db: PhoneDatabase, eventId: string): Promise<number> {
  return db.supporter_contacts.where("event_id").equals(eventId).count();
}

/** Those captured today with no event. Contacts that came some other way are not the day's work. */
export function countToday(db: PhoneDatabase, now: number): Promise<number> {
  const source = contactSource(null);
  return db.supporter_contacts
    .where("[source+created_at]")
    .between([source, startOfLocalDay(now)], [source, []])
    .count();
}

/** The server's version of a contact, without the changes that are pending on it. */
export async function serverContact(db: PhoneDatabase, id: string): Promise<Contact | null> {
  const shadow = await db.shadows.get(["supporter_contacts", id]);
  return (shadow ? (shadow.row as Contact | null) : await db.supporter_contacts.get(id)) ?? null;
}
