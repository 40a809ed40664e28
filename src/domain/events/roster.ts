import { foldForSearch } from "#domain/contacts/contact-matching.ts";
import { naturally } from "#domain/formats/text.ts";
import type { Attendance, Rsvp } from "./rsvp.ts";
import { isOpen, type Shift } from "./shift-row.ts";

export type RosterStanding = Attendance | "expected" | "waiting" | "cancelled";

/** The ids of the marks that say this, which an undo names. */
export function marksOf({ marks }: Rsvp, attendance: Attendance): string[] {
  return Object.keys(marks).filter((id) => marks[id] === attendance);
}

/** As `private.attendance_from` will have it, once this phone's marks are in. */
export function standingOf(rsvp: Rsvp): RosterStanding {
  if (marksOf(rsvp, "attended").length > 0) return "attended";
  if (rsvp.is_walk_in || rsvp.status === "cancelled") return "cancelled";
  if (rsvp.status === "waiting") return "waiting";
  return marksOf(rsvp, "no_show").length > 0 ? "no_show" : "expected";
}

/** By name alone, so that no row moves from under a thumb. */
export function byName(one: Rsvp, other: Rsvp): number {
  return naturally(one.name, other.name) || one.id.localeCompare(other.id);
}

const wordsOf = (name: string) =>
  foldForSearch(name)
    .match(/[\p{Letter}\d]+/gu)
    ?.join(" ");

export function namesakes(roster: Rsvp[], name: string): Rsvp[] {
  const words = wordsOf(name);
  return words ? roster.filter((rsvp) => wordsOf(rsvp.name) === words) : [];
}

/** People come early. */
const EARLY_MS = 30 * 60_000;

/** Of an event's shifts, soonest first: the latest that people are arriving for or are on, else the nearest. */
export function shiftAtHand(shifts: Shift[], now: number): Shift | undefined {
  const open = shifts.filter((shift) => isOpen(shift, now));
  const begun = open.filter(({ starts_at }) => Date.parse(starts_at) - EARLY_MS <= now);
  return begun.at(-1) ?? open[0] ?? shifts.findLast((shift) => !shift.is_cancelled) ?? shifts[0];
}

/** Those that someone on `shift` can be booked for. */
export function laterShifts(shifts: Shift[], shift: Shift, now: number): Shift[] {
  return shifts.filter((later) => isOpen(later, now) && later.starts_at > shift.starts_at);
}
