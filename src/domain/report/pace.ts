// Where the present pace ends on election day, and who is behind. The page and the mail both ask here.

import { addDays, daysBetween, formatDate } from "#domain/formats/dates.ts";
import { formatCount, naturally, plural } from "#domain/formats/text.ts";
import type { Goals } from "./goals.ts";
import type { CutRow, Report } from "./report.ts";

/** Whole weeks, so that the pace does not rise and fall with the weekend. */
export const PACE_DAYS = 14;

/** The days whose work sets the pace, as a scope's `from` and `to`. */
export type PaceDays = { from: string; to: string };

/**
 * Of a report with no `from` or `to`. Today is left out, since it is not over, and so are the days
 * before the work began. Null until there has been a whole day of it.
 */
export function paceDays({ today, days }: Pick<Report, "today" | "days">): PaceDays | null {
  const firstDayOfWork = days[0]?.day;
  if (!firstDayOfWork || firstDayOfWork >= today) return null;
  const counted = Math.min(PACE_DAYS, daysBetween(firstDayOfWork, today));
  return { from: addDays(today, -counted), to: addDays(today, -1) };
}

export type Pace = {
  soFar: number;
  perDay: number;
  /** From tomorrow through election day. */
  daysLeft: number;
  endsAt: number;
  goal: number | null;
  /** By how much `endsAt` misses the goal: zero if it does not, or if there is none. */
  shortBy: number;
  /** What each day left must bring. Null with no goal, or no day left. */
  neededPerDay: number | null;
};

type Calendar = Pick<Goals, "today" | "election_day">;

/** `recent` is what was done on `days`. Null with no pace yet, or no election ahead. */
export function paceOf(
  { today, election_day }: Calendar,
  days: PaceDays | null,
  { soFar, recent, goal }: { soFar: number; recent: number; goal: number | null },
): Pace | null {
  if (!days || !election_day || election_day < today) return null;
  const daysCounted = daysBetween(days.from, days.to) + 1;
  const daysLeft = daysBetween(today, election_day);
  const endsAt = soFar + Math.floor((recent * daysLeft) / daysCounted);
  const isOpen = goal !== null && daysLeft > 0;
  return {
    soFar,
    perDay: recent / daysCounted,
    daysLeft,
    endsAt,
    goal,
    shortBy: Math.max(0, (goal ?? 0) - endsAt),
    neededPerDay: isOpen ? Math.ceil(Math.max(0, goal - soFar) / daysLeft) : null,
  };
}

type CountyRows = Pick<CutRow, "id" | "supporters">[];

export type CountyPace = Pace & {
  county: string;
  goal: number;
  /** `endsAt` as a part of the share: below 1 is behind. */
  reach: number;
};

/** Each county that has a share, the furthest behind first. From two cuts by county: in all, and on `days`. */
export function paceOfCounties(
  goals: Calendar & Pick<Goals, "shares">,
  days: PaceDays | null,
  soFar: CountyRows,
  recent: CountyRows,
): CountyPace[] {
  const of = (rows: CountyRows, county: string) =>
    rows.find(({ id }) => id === county)?.supporters ?? 0;
  return goals.shares
    .flatMap(({ county, share: goal }) => {
      const work = { soFar: of(soFar, county), recent: of(recent, county), goal };
      const pace = goal > 0 && paceOf(goals, days, work);
      return pace ? [{ ...pace, county, goal, reach: pace.endsAt / goal }] : [];
    })
    .sort(
      (one, other) =>
        other.shortBy - one.shortBy ||
        one.reach - other.reach ||
        naturally(one.county, other.county),
    );
}

/** A slow pace is not rounded to none. */
export function formatPerDay(perDay: number): string {
  return perDay >= 10 ? formatCount(Math.round(perDay)) : String(Number(perDay.toPrecision(2)));
}

/** The pace of supporters identified, in a sentence or two. */
export function describePace(pace: Pace, electionDay: string): string {
  const { endsAt, goal, shortBy, neededPerDay } = pace;
  const end = `At ${formatPerDay(pace.perDay)} a day, we reach ${plural(endsAt, "supporter")} by ${formatDate(electionDay)}`;
  if (goal === null) return `${end}.`;
  if (shortBy === 0) return `${end}, which meets the goal of ${formatCount(goal)}.`;
  const remedy = neededPerDay ? ` It would take ${formatCount(neededPerDay)} a day.` : "";
  return `${end}, which is ${formatCount(shortBy)} short of ${formatCount(goal)}.${remedy}`;
}

/** Why `paceOf` gave null. */
export function whyNoPace({ today, election_day }: Calendar): string {
  if (!election_day) return "There is no pace until the election’s date is set.";
  if (election_day < today) return `The election was on ${formatDate(election_day)}.`;
  return "There is no pace until there has been a whole day of work.";
}
