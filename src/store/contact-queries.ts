import type { Contact } from "#domain/contact.ts";
import { type Identifying, type MatchKind, matchKeys } from "#domain/contact-matching.ts";
import { startOfLocalDay } from "#domain/dates.ts";
import { type Delivery, unsentRows } from "#domain/sync/delivery.ts";
import type { PhoneDatabase } from "./database.ts";

export type ListedContact = { contact: Contact; delivery: Delivery };

export type LikelyDuplicate = { contact: Contact; kind: MatchKind };

const SENT: Delivery = { state: "sent" };

/** Newest first. Unsent ones lead, in the order made, since their dates are not yet corrected. */
export function listContacts(db: PhoneDatabase): Promise<ListedContact[]> {
  return db.transaction("r", db.supporter_contacts, db.outbox, async () => {
    const oldestFirst = await db.supporter_contacts.orderBy("created_at").toArray();
    const unsent = unsentRows(await db.outbox.toArray(), "supporter_contacts");
    const position = new Map([...unsent.keys()].map((id, index) => [id, index]));
    return oldestFirst
      .sort((a, b) => (position.get(a.id) ?? -1) - (position.get(b.id) ?? -1))
      .reverse()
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

export function countToday(db: PhoneDatabase, now: number): Promise<number> {
  return db.supporter_contacts.where("created_at").aboveOrEqual(startOfLocalDay(now)).count();
}

/** The server's version of a contact, without the changes that are pending on it. */
export async function serverContact(db: PhoneDatabase, id: string): Promise<Contact | null> {
  const shadow = await db.shadows.get(["supporter_contacts", id]);
  return (shadow ? (shadow.row as Contact | null) : await db.supporter_contacts.get(id)) ?? null;
}
