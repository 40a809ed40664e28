import { z } from "zod";
import { addDays, daysBetween } from "#domain/formats/dates.ts";
import { MEASURES, type Measure } from "./measures.ts";
import type { Scope } from "./report.ts";

/** The most that a win number, a share or a weekly goal may be. Its twin is `private.is_goal`. */
export const MAX_GOAL = 10_000_000;

/** A measure with no goal is left out. */
const weekSchema = z.partialRecord(z.enum(MEASURES), z.number());

/** Each holds from its Monday until the next one's. The earliest comes first. */
const weeklySchema = z.array(z.object({ from_week: z.string(), goals: weekSchema }));

/** What `get_goals` gives. An organizer gets only their counties' shares and their own goals. */
export const goalsSchema = z.object({
  /** In the campaign's time zone. */
  today: z.string(),
  election_day: z.string().nullable(),
  /** The campaign's, or for an organizer the sum of their counties' shares. */
  win_number: z.number().nullable(),
  shares: z.array(z.object({ county: z.string(), share: z.number() })),
  /** The campaign's, or an organizer's own. */
  weekly: weeklySchema,
  organizers: z.array(
    z.object({
      user_id: z.string(),
      name: z.string(),
      counties: z.array(z.string()),
      weekly: weeklySchema,
    }),
  ),
});

export type Goals = z.infer<typeof goalsSchema>;
export type WeekGoals = z.infer<typeof weekSchema>;
export type Weekly = z.infer<typeof weeklySchema>;

/** What some part of the work is measured against. Supporters identified count toward `win_number`. */
export type Aims = Pick<Goals, "win_number" | "weekly">;

export const NO_AIMS: Aims = { win_number: null, weekly: [] };

/** Null if none of them has a share. */
export function shareOf({ shares }: Pick<Goals, "shares">, counties: string[]): number | null {
  const theirs = shares.filter(({ county }) => counties.includes(county));
  return theirs.length > 0 ? theirs.reduce((sum, { share }) => sum + share, 0) : null;
}

/** A county has a share and no weekly goals. Nothing smaller has either. */
export function aimsFor(goals: Goals, scope: Scope): Aims {
  if (scope.precinct_id || scope.volunteer_id || scope.list_id || scope.script_id) return NO_AIMS;
  const organizer = goals.organizers.find(({ user_id }) => user_id === scope.organizer_id);
  if (scope.organizer_id && !organizer) return NO_AIMS;
  if (scope.county) {
    if (organizer && !organizer.counties.includes(scope.county)) return NO_AIMS;
    return { win_number: shareOf(goals, [scope.county]), weekly: [] };
  }
  if (!organizer) return goals;
  return { win_number: shareOf(goals, organizer.counties), weekly: organizer.weekly };
}

/** There is no election ahead, or no win number. */
export function lacksGoals({ today, election_day, win_number }: Goals): boolean {
  return !election_day || election_day < today || win_number === null;
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The goals of the week in which that day lies. */
export function goalsOfWeek(weekly: Weekly, day: string): WeekGoals {
  return weekly.findLast(({ from_week }) => from_week <= day)?.goals ?? {};
}

/** Each day has a seventh of its week's goal, and the sum is rounded up. Null if no day has one. */
export function goalForDays(
  weekly: Weekly,
  measure: Measure,
  first: string,
  last: string,
): number | null {
  let sevenths: number | null = null;
  for (const [at, { from_week, goals }] of weekly.entries()) {
    const next = weekly[at + 1]?.from_week;
    const from = from_week > first ? from_week : first;
    const days = daysBetween(from, next && next <= last ? next : addDays(last, 1));
    const goal = goals[measure];
    if (goal !== undefined && days > 0) sevenths = (sevenths ?? 0) + goal * days;
  }
  return sevenths === null ? null : Math.ceil(sevenths / 7);
}

export type GoalsAt = { today: number | null; week: number | null; in_all: number | null };

/** "In all" is the win number for supporters, and else every week's goal through this one. */
export function goalsAt({ win_number, weekly }: Aims, measure: Measure, today: string): GoalsAt {
  const soFar = goalForDays(weekly, measure, "", addDays(mondayOf(today), 6));
  return {
    today: goalForDays(weekly, measure, today, today),
    week: goalsOfWeek(weekly, today)[measure] ?? null,
    in_all: measure === "supporters" ? (win_number ?? soFar) : soFar,
  };
}
