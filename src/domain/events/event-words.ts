import { plural, tidyLine } from "#domain/formats/text.ts";
import { type PublicEvent, type PublicShift, shiftsThatCount, type Venue } from "./public-event.ts";
import { type ShiftTimes, shiftDay, shiftWhen } from "./shift.ts";

export function timesOf({ time_zone }: PublicEvent, shift: PublicShift): ShiftTimes {
  return { ...shift, time_zone };
}

/** "Saturday, Mar 13, 10:00 AM to 12:00 PM", or "Saturday, Mar 13, 3 shifts" */
export function eventWhen(event: PublicEvent): string {
  const [first, ...others] = shiftsThatCount(event).map((shift) => timesOf(event, shift));
  if (!first) return "Date to be announced";
  if (others.length === 0) return shiftWhen(first);
  const days = new Set([first, ...others.slice(-1)].map(shiftDay));
  return `${[...days].join(" to ")}, ${plural(others.length + 1, "shift")}`;
}

/** "Brookside Park, Ames" */
export function eventWhere({ venue, city }: PublicEvent): string {
  if (!venue) return city ? `A private address in ${city}` : "A private address";
  return [...new Set([venue.name, city])].filter(Boolean).join(", ");
}

/** "1325 6th St, Ames 50010" */
export function addressLine({ address, zip_code }: Venue, city: string): string {
  return [address, `${city} ${zip_code ?? ""}`.trim()].filter(Boolean).join(", ");
}

export function milesAway(miles: number): string {
  return miles < 1 ? "Under a mile away" : `About ${plural(Math.round(miles), "mile")} away`;
}

const BLURB_LENGTH = 200;

/** For the card of a shared link. */
export function eventBlurb(event: PublicEvent): string {
  const when = event.is_cancelled ? "Cancelled" : eventWhen(event);
  const letters = [...tidyLine(`${when}. ${eventWhere(event)}. ${event.description}`)];
  return letters.slice(0, BLURB_LENGTH).join("") + (letters.length > BLURB_LENGTH ? "…" : "");
}
