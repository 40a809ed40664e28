import type { Interaction } from "#domain/contacts/contact.ts";
import { DAY } from "#domain/formats/dates.ts";

// The server holds to the same limits, over everyone's shares: see private.pace_obstacle.

const SHARES_A_WEEK = 3;

/** One that still waits counts, since it will go before the next. */
function sharedWithin(days: number, interactions: Interaction[], now: number): Interaction[] {
  return interactions.filter(
    ({ about, status, at }) =>
      about &&
      (status === "on-phone" ||
        status === "queued" ||
        (status === "sent" && now - Date.parse(at) < days * DAY)),
  );
}

export function wasShared(id: string, interactions: Interaction[], now: number): boolean {
  return sharedWithin(30, interactions, now).some(({ about }) => about === id);
}

export function hasHadEnoughShares(interactions: Interaction[], now: number): boolean {
  return sharedWithin(7, interactions, now).length >= SHARES_A_WEEK;
}
