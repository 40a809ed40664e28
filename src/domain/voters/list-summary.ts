import { z } from "zod";
import { formatCount } from "#domain/formats/text.ts";

/** Of a row of `private.voter_imports`. */
export const importSchema = z.object({
  id: z.string(),
  file_name: z.string(),
  last_line: z.number(),
  added: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  skipped: z.number(),
  warned: z.number(),
  started_at: z.string(),
  finished_at: z.string().nullable(),
});

export type VoterImport = z.infer<typeof importSchema>;

export const summarySchema = z.object({
  voters: z.number(),
  voted: z.number(),
  doors: z.number(),
  without_position: z.number(),
  /** Those of them that the geocoder was asked about in vain. */
  not_found: z.number(),
  without_precinct: z.number(),
});

export type ListSummary = z.infer<typeof summarySchema>;

export function describeCounts({ added, updated, unchanged, skipped }: VoterImport): string {
  return Object.entries({ added, updated, unchanged, skipped })
    .map(([what, count]) => `${formatCount(count)} ${what}`)
    .join(", ");
}

export function describeOutcome(done: VoterImport): string {
  const counts = `${describeCounts(done)}.`;
  if (done.added + done.updated + done.unchanged === 0) return `No row could be used: ${counts}`;
  return done.added + done.updated === 0
    ? `Nobody was added, as they were all on the list already: ${counts}`
    : counts;
}
