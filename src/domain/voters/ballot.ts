import { z } from "zod";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { BALLOT_STANDINGS, type BallotStanding } from "./voter-facts.ts";

const STANDINGS = Object.keys(BALLOT_STANDINGS) as BallotStanding[];

const day = z.string().nullable();

/** One voter's ballot for one election: see supabase/schemas/voters/ballots.sql. */
export const ballotSchema = z.object({
  election: day,
  standing: z.enum(STANDINGS),
  requested_on: day,
  sent_on: day,
  returned_on: day,
});

export type Ballot = z.infer<typeof ballotSchema>;

export const ballotCountsSchema = z.partialRecord(z.enum(STANDINGS), z.number());

export type BallotCounts = z.infer<typeof ballotCountsSchema>;

/** Every standing, in the order that a ballot meets them. */
export function countsByStanding(counts: BallotCounts): Array<{ label: string; value: number }> {
  return STANDINGS.map((each) => ({ label: BALLOT_STANDINGS[each], value: counts[each] ?? 0 }));
}

/** "2 requested, 10 sent, 4 returned, 0 rejected, 1 void". */
export function describeCounts(counts: BallotCounts): string {
  return countsByStanding(counts)
    .map(({ label, value }) => `${formatCount(value)} ${label.toLowerCase()}`)
    .join(", ");
}

/** "Requested Sep 01, 2026 · Sent Oct 14, 2026". A rejected ballot was received too. */
export function ballotDays({ requested_on, sent_on, returned_on }: Ballot): string {
  return Object.entries({ Requested: requested_on, Sent: sent_on, Received: returned_on })
    .flatMap(([step, when]) => (when ? `${step} ${formatDate(when)}` : []))
    .join(" · ");
}

export function electionName(election: string | null): string {
  return election ? `the election of ${formatDate(election)}` : "the current election";
}
