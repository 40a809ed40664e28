// The report's days, made ready for its charts.

import { addDays } from "#domain/formats/dates.ts";
import { type Aims, goalForDays, goalsOfWeek, mondayOf, type Weekly } from "./goals.ts";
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

/** A chart of all days starts with its own measure, and not with some early sign-up. */
export function fromFirst(days: Report["days"], measure: Measure): Report["days"] {
  const first = days.findIndex((day) => day[measure] > 0);
  return days.slice(first < 0 ? -1 : Math.max(first - 1, 0));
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
  const past = fromFirst(days, "supporters").map(({ day, supporters }) => {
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

/**
 * The win number for all days, or the weekly goals between two. Where some day has no goal there is
 * none, since that day's work would count toward the others'.
 */
export function goalWithin(aims: Aims, measure: Measure, { from, to }: Dates): number | null {
  if (!from && !to) return measure === "supporters" ? aims.win_number : null;
  if (!from || !to) return null;
  const changes = aims.weekly.filter(({ from_week }) => from_week > from && from_week <= to);
  const weeks = [goalsOfWeek(aims.weekly, from), ...changes.map(({ goals }) => goals)];
  return weeks.every((goals) => measure in goals)
    ? goalForDays(aims.weekly, measure, from, to)
    : null;
}

/** What counts toward the goal "in all": for weekly goals, only the work of the weeks that had one. */
export function workTowardGoal(
  { days, totals }: Pick<Report, "days"> & { totals: Pick<Report["totals"], "all"> },
  aims: Aims,
  measure: Measure,
): number {
  if (goalWithin(aims, measure, {}) !== null) return totals.all[measure];
  return days
    .filter(({ day }) => measure in goalsOfWeek(aims.weekly, day))
    .reduce((sum, day) => sum + day[measure], 0);
}
