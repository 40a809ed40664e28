// The report's days, made ready for its charts.

import { addDays } from "#domain/formats/dates.ts";
import { type Aims, goalForDays, goalsAt, mondayOf, type Weekly } from "./goals.ts";
import type { Measure } from "./measures.ts";
import type { Pace } from "./pace.ts";
import type { Report } from "./report.ts";
import type { Dates } from "./view.ts";

/** More bars than this are too thin for a phone. */
const MOST_DAYS = 62;

/** An election that is further off than this would squeeze the work so far out of sight. */
const MOST_DAYS_AHEAD = 1000;

export function daysWithin({ days }: Pick<Report, "days">, { from, to }: Dates): Report["days"] {
  return days.filter(({ day }) => day >= (from ?? day) && day <= (to ?? day));
}

export type Period = { from: string; to: string; count: number; goal: number | null };

/** Day by day, or week by week when the days are many. */
export function periodsOf(
  days: Report["days"],
  measure: Measure,
  weekly: Weekly,
): { each: "day" | "week"; periods: Period[] } {
  const each = days.length > MOST_DAYS ? "week" : "day";
  const periods = new Map<string, Period>();
  for (const { day, [measure]: count } of days) {
    const key = each === "week" ? mondayOf(day) : day;
    const { from = day, count: before = 0 } = periods.get(key) ?? {};
    const goal = goalForDays(weekly, measure, from, day);
    periods.set(key, { from, to: day, count: before + count, goal });
  }
  return { each, periods: [...periods.values()] };
}

export type Climb = { day: string; soFar: number | null; forecast: number | null };

/** Supporters in all at the end of each day, and then at the present pace until election day. */
export function climbOf({ days, totals, today }: Report, pace: Pace | null): Climb[] {
  // It starts from those who are on none of these days, such as the imported.
  let soFar = days.reduce((rest, day) => rest - day.supporters, totals.all.supporters);
  const daysAhead = pace && pace.daysLeft <= MOST_DAYS_AHEAD ? pace.daysLeft : 0;
  const past = days.map(({ day, supporters }) => {
    soFar += supporters;
    return { day, soFar, forecast: day === today && daysAhead > 0 ? soFar : null };
  });
  const gain = (pace?.endsAt ?? soFar) - soFar;
  const ahead = Array.from({ length: daysAhead }, (_, at) => ({
    day: addDays(today, at + 1),
    soFar: null,
    forecast: soFar + Math.floor((gain * (at + 1)) / daysAhead),
  }));
  return [...past, ...ahead];
}

/** The goal of all days, or of those between two. Days that are open at one end have none. */
export function goalWithin(
  aims: Aims,
  measure: Measure,
  { from, to }: Dates,
  today: string,
): number | null {
  if (from && to) return goalForDays(aims.weekly, measure, from, to);
  return from || to ? null : goalsAt(aims, measure, today).in_all;
}
