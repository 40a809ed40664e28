import { z } from "zod";

/** Counts of today's registered voters. Those who have since died or moved away are not in them. */
export const pastTurnoutSchema = z.object({
  /** The latest first. */
  elections: z.array(
    z.object({ day: z.string(), kind: z.enum(["general", "primary", "city_school", "special"]) }),
  ),
  /** Every county of the map, and "" for the voters who are in none. `voted` is by the election's day. */
  counties: z.array(
    z.object({
      county: z.string(),
      registered: z.number(),
      voted: z.record(z.string(), z.number()),
    }),
  ),
  counted_at: z.string(),
  is_stale: z.boolean(),
});

export type PastTurnout = z.infer<typeof pastTurnoutSchema>;
export type PastElection = PastTurnout["elections"][number];

/** By county, how many voted on that day or, with none, are registered. */
export function votersByCounty({ counties }: PastTurnout, day?: string): Record<string, number> {
  return Object.fromEntries(
    counties.map(({ county, registered, voted }) => [county, day ? (voted[day] ?? 0) : registered]),
  );
}

export function sumOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function halfPlusOne(votes: number): number {
  return Math.floor(votes / 2) + 1;
}

/** The one most like the coming election: in the same part of the year, and of the four-year cycle if there is one. */
export function likestElection(
  elections: PastElection[],
  electionDay: string | null,
): PastElection | undefined {
  const coming = new Date(electionDay ?? Number.NaN);
  const inSameMonth = elections.filter(
    ({ day, kind }) =>
      kind !== "city_school" && new Date(day).getUTCMonth() === coming.getUTCMonth(),
  );
  const isSameCycle = ({ day }: PastElection) =>
    (coming.getUTCFullYear() - new Date(day).getUTCFullYear()) % 4 === 0;
  return (
    inSameMonth.find(isSameCycle) ??
    inSameMonth[0] ??
    elections.find(({ kind }) => kind === "general") ??
    elections[0]
  );
}
