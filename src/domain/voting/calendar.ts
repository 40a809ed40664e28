// An election's dates. Each is on the campaign's clock, so they are compared as text and never as instants.

import { z } from "zod";
import { dayIn } from "#domain/events/shift.ts";
import { addDays, daysBetween } from "#domain/formats/dates.ts";

export const DATES = {
  request_from: { label: "First day to ask for a mail ballot", isDeadline: false },
  early_from: { label: "Early voting starts", isDeadline: false },
  register_by: { label: "Register ahead by", isDeadline: true },
  request_by: { label: "Ask for a mail ballot by", isDeadline: true },
  early_until: { label: "Early voting ends", isDeadline: true },
  polls_open: { label: "Polls open", isDeadline: false },
  polls_close: { label: "Polls close", isDeadline: true },
  return_by: { label: "Mail ballots must arrive by", isDeadline: true },
};

export type DateName = keyof typeof DATES;

export const DATE_NAMES = Object.keys(DATES) as DateName[];

export const whenSchema = z.object({ day: z.iso.date(), time: z.string().nullable() });

export type When = z.infer<typeof whenSchema>;

export type Dates = Partial<Record<DateName, When>>;

/** Each must come before its partner. */
const PAIRS: Array<[DateName, DateName]> = [
  ["request_from", "request_by"],
  ["request_by", "return_by"],
  ["early_from", "early_until"],
  ["polls_open", "polls_close"],
];

/** "2026-11-03 20:00" */
export function clockIn(timeZone: string, now: number): string {
  const time = new Date(now).toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  return `${dayIn(timeZone, now)} ${time}`;
}

const startOf = ({ day, time }: When) => `${day} ${time ?? "00:00"}`;
const endOf = ({ day, time }: When) => `${day} ${time ?? "24:00"}`;

export function hasCome(name: DateName, when: When, clock: string): boolean {
  return clock >= (DATES[name].isDeadline ? endOf(when) : startOf(when));
}

/** "Tuesday, November 3" */
export function dayWords(day: string): string {
  const parts = { weekday: "long", month: "long", day: "numeric" } as const;
  return new Date(day).toLocaleDateString("en-US", { timeZone: "UTC", ...parts });
}

/** "Tuesday, November 3, 8:00 PM" */
export function whenWords({ day, time }: When): string {
  if (time === null) return dayWords(day);
  const hour = Number(time.slice(0, 2));
  return `${dayWords(day)}, ${hour % 12 || 12}${time.slice(2)}\u00a0${hour < 12 ? "AM" : "PM"}`;
}

export function countdown(electionDay: string, { polls_close }: Dates, clock: string): string {
  if (polls_close && hasCome("polls_close", polls_close, clock)) return "The polls have closed";
  const days = daysBetween(clock.slice(0, 10), electionDay);
  return ["Election Day is today", "Election Day is tomorrow"][days] ?? `${days} days to go`;
}

type Rules = Record<DateName, { daysBefore: number; time: string | null }>;

export function suggestDates(electionDay: string, rules: Rules): Dates {
  return Object.fromEntries(
    Object.entries(rules).map(([name, { daysBefore, time }]) => [
      name,
      { day: addDays(electionDay, -daysBefore), time },
    ]),
  );
}

function faultOf(name: DateName, when: When, electionDay: string): string | undefined {
  if (when.day === "") return "Give the day, or clear the time.";
  const daysBefore = daysBetween(when.day, electionDay);
  if (name.startsWith("polls")) {
    if (daysBefore !== 0) return "This must be on election day.";
    if (when.time === null) return "Give the time too.";
  }
  if (!(daysBefore >= (name === "return_by" ? -30 : 0))) return "This is after the election.";
  return daysBefore > 365 ? "This is over a year before the election." : undefined;
}

/** What `save_voting_dates` would refuse, by date. */
export function faultsIn(dates: Dates, electionDay: string): Partial<Record<DateName, string>> {
  const faults: Partial<Record<DateName, string>> = {};
  for (const name of DATE_NAMES) {
    const when = dates[name];
    const fault = when && faultOf(name, when, electionDay);
    if (fault) faults[name] = fault;
  }
  for (const [first, second] of PAIRS) {
    const [opening, closing] = [dates[first], dates[second]];
    if (opening && closing && !faults[first] && endOf(closing) <= startOf(opening)) {
      faults[second] ??= `This must come after “${DATES[first].label}”.`;
    }
  }
  return faults;
}
