import { optedOutChannels } from "#domain/consent/contact-standings.ts";
import { DAY } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { REMIND_AFTER } from "#domain/messages/invitation.ts";
import type { Contact } from "./contact.ts";

const MOST_SHOWN = 3;

/** After a month the list lets someone be. */
const LET_BE_AFTER = 30 * DAY;

type Rule = {
  /** When the wait began, or null where the rule is not for this contact. */
  since(contact: Contact): string | null;
  wait: number;
  words(ago: string): string;
};

/** The most pressing first: a handshake fades fastest. */
const RULES: Rule[] = [
  {
    since: (one) => (!one.is_personal && !one.last_reached_at ? one.created_at : null),
    wait: DAY,
    words: (ago) => `Met ${ago}, and has not heard from you`,
  },
  {
    // One reminder is all that this list suggests.
    since: (one) =>
      one.status === "invited" && !one.last_reminded_at ? one.last_reached_at : null,
    wait: REMIND_AFTER,
    words: (ago) => `Has an invitation, and last heard from you ${ago}`,
  },
  {
    since: (one) => (one.status === "imported" ? one.last_reached_at : null),
    wait: 7 * DAY,
    words: (ago) => `Last heard from you ${ago}`,
  },
  {
    since: (one) => (one.is_personal && !one.last_reached_at ? one.created_at : null),
    wait: DAY,
    words: (ago) => `Added ${ago}, and has not heard from you`,
  },
];

export type FollowUp = { contact: Contact; why: string };

function isOpen(contact: Contact): boolean {
  const isSettled =
    contact.status === "joined" || contact.do_not_contact || optedOutChannels(contact).length > 0;
  return !isSettled && !contact.has_queued_invitation;
}

/** Who to follow up with today. Under each rule, whoever has waited longest comes first. */
export function followUps(contacts: Contact[], now: number): FollowUp[] {
  const open = contacts.filter(isOpen);
  return RULES.flatMap(({ since, wait, words }) =>
    open
      .flatMap((contact) => {
        const began = since(contact);
        return began ? { contact, waited: now - Date.parse(began) } : [];
      })
      .filter(({ waited }) => waited >= wait && waited <= LET_BE_AFTER)
      .sort((a, b) => b.waited - a.waited)
      .slice(0, MOST_SHOWN)
      .map(({ contact, waited }) => ({
        contact,
        why: words(`${plural(Math.floor(waited / DAY), "day")} ago`),
      })),
  ).slice(0, MOST_SHOWN);
}
