import { greeting } from "#campaign/mail-wording.ts";
import { type ShiftNews, shiftWording } from "#campaign/shift-wording.ts";
import type { CalendarEntry } from "#domain/events/calendar-file.ts";
import { shiftDay, shiftWhen } from "#domain/events/shift.ts";
import type { ShiftInMail, ShiftMessage } from "../_shared/mail/shift-message.ts";
import type { Letter } from "./layout.ts";

type Thanks = Extract<ShiftMessage, { kind: "shift-thanks" }>;
type AboutAPlace = Exclude<ShiftMessage, Thanks>;

const ASKS_TO_CONFIRM: ShiftNews[] = ["moved_up", "changed", "reminder"];
const IS_OFF: ShiftNews[] = ["cancelled", "cancelled_one", "called_off"];

const joined = (between: string, parts: Array<string | null>) =>
  parts.filter(Boolean).join(between);

const placeOf = ({ location, address, city }: ShiftInMail) =>
  joined(", ", [location, address, city]);

const factsOf = (shift: ShiftInMail) => [shift.title, shiftWhen(shift), placeOf(shift)];

function hostOf({ host_name, host_phone }: ShiftInMail): string {
  const host = joined(", ", [host_name, host_phone]);
  return host && `Host: ${host}`;
}

/** Anyone can type a name beside any address, so only what reads as a name is repeated. */
const greet = (firstName: string | null) =>
  greeting(/^\p{L}[\p{L}\p{M}'’-]{0,29}$/u.test(firstName ?? "") ? firstName : null);

function newsOf({ kind, data }: AboutAPlace): ShiftNews {
  if (kind === "shift-reminder") return data.is_confirmed ? "reminder_once_confirmed" : "reminder";
  if (data.has_another_shift && data.news === "cancelled") return "cancelled_one";
  if (data.is_waiting && data.news === "booked") return "waiting";
  return data.is_waiting && data.news === "changed" ? "changed_while_waiting" : data.news;
}

function pathOf(message: AboutAPlace): string {
  const news = newsOf(message);
  if (news === "called_off") return "/events";
  return `/rsvp?token=${message.data.token}${ASKS_TO_CONFIRM.includes(news) ? "&confirm=1" : ""}`;
}

function thanksFor({ data: { shift, next, is_next_booked } }: Thanks) {
  const { heading, opening, booked, suggested, none } = shiftWording.thanks;
  const { lead, action } = next ? (is_next_booked ? booked : suggested) : none;
  const path = next ? `/events/${next.event_id}` : "/events";
  return {
    heading,
    lines: [opening(shift.title), lead],
    facts: next && factsOf(next),
    action,
    path,
  };
}

function wordsFor(message: ShiftMessage) {
  if (message.kind === "shift-thanks") return thanksFor(message);
  const { heading, opening, action } = shiftWording.news[newsOf(message)];
  const facts = factsOf(message.data.shift);
  return { heading, lines: [opening], facts, action, path: pathOf(message) };
}

export function shiftLetter(message: ShiftMessage): Letter {
  const { first_name, shift } = message.data;
  const { heading, lines, facts, action, path } = wordsFor(message);
  const isComing = message.kind !== "shift-thanks" && !IS_OFF.includes(newsOf(message));
  const details = isComing ? [hostOf(shift), shift.private_details] : [];
  return {
    subject: `${heading.replace(/\?$/, "")}: ${shift.title}, ${shiftDay(shift)}`,
    heading,
    paragraphs: [greet(first_name), ...lines, facts?.join("\n") ?? "", ...details].filter(Boolean),
    action,
    path,
    note: shiftWording.note,
  };
}

export function shiftText(message: ShiftMessage, site: string): string {
  const { heading, lines, facts, action, path } = wordsFor(message);
  const opening = message.kind === "shift-thanks" ? lines : [heading];
  return [...opening, ...(facts ?? []), `${action}: ${site}${path}`].join("\n");
}

/** Null for someone on the waiting list, who has nothing to put in a calendar. */
export function calendarEntry(message: AboutAPlace, site: string): CalendarEntry | null {
  if (message.data.is_waiting) return null;
  const { rsvp_id, token, shift } = message.data;
  return {
    ...shift,
    id: rsvp_id,
    place: placeOf(shift),
    details: joined("\n\n", [hostOf(shift), shift.private_details]),
    link: `${site}/rsvp?token=${token}`,
    isCancelled: IS_OFF.includes(newsOf(message)),
  };
}
