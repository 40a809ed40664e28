import { formatDate, formatDays } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import type { Cut, CutRow, Report } from "./report.ts";
import type { Dates } from "./view.ts";

export const CUT_LABELS: Record<Cut, string> = {
  county: "County",
  precinct: "Precinct",
  organizer: "Organizer",
  volunteer: "Volunteer",
  list: "List",
  script: "Script",
};

export function rowName(by: Cut, { name }: Pick<CutRow, "name">): string {
  if (name === null) return `No ${by}`;
  if (by === "county") return `${name} County`;
  return by === "precinct" ? precinctName({ name }) : name;
}

export function datesInWords({ from, to }: Dates): string {
  if (from && to) return formatDays(from, to);
  if (from) return `From ${formatDate(from)}`;
  return to ? `Through ${formatDate(to)}` : "All days";
}

/** On the campaign's clock, wherever the reader is. */
export function campaignTime(instant: string, timeZone: string): string {
  const day = { year: "numeric", month: "short", day: "2-digit" } as const;
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return new Date(instant).toLocaleString("en-US", { ...day, ...time, timeZone });
}

export function quietPhonesInWords({
  quiet_phones: { count, since },
  time_zone,
}: Pick<Report, "quiet_phones" | "time_zone">): string {
  if (count === 0) return "No phone with turf or a call sheet has been silent for a day.";
  const phones = `${plural(count, "phone")} with turf or a call sheet ${count === 1 ? "has" : "have"}`;
  const longest = since
    ? `${count === 1 ? "" : ", one of them"} since ${campaignTime(since, time_zone)}`
    : "";
  const silence = count === 1 && since ? "" : " for a day or more";
  return `${phones} not been heard from${silence}${longest}. Unsent work is not counted yet.`;
}

export const RECOUNTING =
  "A large change is being counted. Until that is done, these figures may be wrong, and their lists cannot be used.";

export const SHARED_COUNTIES =
  "Organizers who share a county each have all of its work, so the rows can add up to more than the total.";
