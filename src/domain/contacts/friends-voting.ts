import { addressOn, optedOutChannels } from "#domain/consent/contact-standings.ts";
import type { Channel } from "#domain/consent/standing.ts";
import { DAY, localDay } from "#domain/formats/dates.ts";
import type { Contact } from "./contact.ts";
import { isConfirmed } from "./friends-to-find.ts";

/** How long Today leaves a friend in peace after they were reached. */
const REST = 3 * DAY;

/** Undefined unless a ballot file tells, and once the election is over. Null if the supporter may not know. */
export function hasVoted(contact: Contact, now: number): boolean | null | undefined {
  const vote = contact.friend?.vote;
  return isConfirmed(contact) && vote && localDay(now) <= vote.until ? vote.has_voted : undefined;
}

export type ReminderWay = { kind: "text" | "draft" | "call"; address: string } | { kind: "share" };

/** The best way that they have not refused. Null if there is none. */
export function wayToRemind(contact: Contact): ReminderWay | null {
  if (contact.do_not_contact) return null;
  const refused = optedOutChannels(contact);
  const ways: Array<[Channel, "text" | "draft" | "call"]> = [
    ["text", "text"],
    ["email", "draft"],
    ["call", "call"],
  ];
  for (const [channel, kind] of ways) {
    const address = addressOn(channel, contact);
    if (address && !refused.includes(channel)) return { kind, address };
  }
  // The share sheet offers texts and e-mail alike.
  return refused.length === 0 ? { kind: "share" } : null;
}

/** By name, so that a row stays put when its friend is reminded. */
export function friendsWhoseVoteIs(
  told: boolean | null,
  contacts: Contact[],
  now: number,
): Contact[] {
  return contacts
    .filter((contact) => hasVoted(contact, now) === told)
    .sort((one, other) => one.contact_name.localeCompare(other.contact_name));
}

export function friendsToRemind(contacts: Contact[], now: number): Contact[] {
  const isRested = ({ last_reached_at }: Contact) =>
    !last_reached_at || now - Date.parse(last_reached_at) > REST;
  return friendsWhoseVoteIs(false, contacts, now).filter(
    (friend) => wayToRemind(friend) && isRested(friend),
  );
}
