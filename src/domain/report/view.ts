// What the reader has asked to see of the report. It lives in the address, so that a link can lead to it.

import { z } from "zod";
import { addDays } from "#domain/formats/dates.ts";
import { mondayOf } from "./goals.ts";
import { MEASURES, type Measure } from "./measures.ts";
import { CUT_KEYS, CUTS, type Cut, type CutRow, rowScope, type Scope } from "./report.ts";

export type Dates = Pick<Scope, "from" | "to">;

export type View = {
  /** Whose work, and where. It has no dates. */
  part: Scope;
  dates: Dates;
  measure: Measure;
  /** Unset until the reader chooses. */
  by: Cut | undefined;
};

function isDay(day: string): boolean {
  return z.iso.date().safeParse(day).success && day >= "2000" && day < "2100";
}

/** Either may be left out. */
export function faultOfDates({ from, to }: Dates): string | undefined {
  const wrong = [from, to].find((day) => day && !isDay(day));
  if (wrong) return `“${wrong}” is not a date from 2000 to 2099.`;
  return from && to && from > to ? "The first day is after the last." : undefined;
}

function given<Key extends string>(address: URLSearchParams, keys: Key[]) {
  const entries = keys.map((key) => [key, address.get(key)]).filter(([, value]) => value);
  return Object.fromEntries(entries) as Partial<Record<Key, string>>;
}

/** Dates that make no sense are left out, and `fault` says why. */
export function readView(address: URLSearchParams): View & { fault: string | undefined } {
  const dates = given(address, ["from", "to"]);
  const fault = faultOfDates(dates);
  return {
    part: given(address, Object.values(CUT_KEYS)),
    dates: fault ? {} : dates,
    measure: MEASURES.find((measure) => measure === address.get("measure")) ?? "doors",
    by: CUTS.find((cut) => cut === address.get("by")),
    fault,
  };
}

export function viewPath({ part, dates, measure, by }: View): string {
  const chosen = { ...part, ...dates, by, measure: measure === "doors" ? undefined : measure };
  const entries = Object.entries(chosen).filter((entry): entry is [string, string] => !!entry[1]);
  return `/admin?${new URLSearchParams(entries)}`;
}

/** The first cut that would have more than one row. */
export function usualCut(part: Scope, isOneCounty: boolean): Cut {
  if (!part.precinct_id) return part.county || isOneCounty ? "precinct" : "county";
  return part.volunteer_id ? "script" : "volunteer";
}

export function narrowedTo(view: View, by: Cut, row: Pick<CutRow, "id">): View {
  return { ...view, part: rowScope(view.part, by, row), by: undefined };
}

export function widenedFrom(view: View, by: Cut): View {
  const { [CUT_KEYS[by]]: _dropped, ...part } = view.part;
  return { ...view, part, by };
}

/** By their names. `today` is the campaign's. */
export function usualDates(today: string): Record<string, Dates> {
  const [monday, yesterday] = [mondayOf(today), addDays(today, -1)];
  return {
    "All days": {},
    Today: { from: today, to: today },
    Yesterday: { from: yesterday, to: yesterday },
    "This week": { from: monday, to: addDays(monday, 6) },
    "Last week": { from: addDays(monday, -7), to: addDays(monday, -1) },
    "Last 30 days": { from: addDays(today, -29), to: today },
  };
}
