import { z } from "zod";
import { formatCount, plural } from "#domain/formats/text.ts";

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
  /** Rows that show a current voter as cancelled. */
  cancelled: z.number(),
  /** Those of `updated` who had left, or were about to, and are back. */
  returned: z.number(),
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

export function describeCounts(run: VoterImport): string {
  const { added, updated, unchanged, skipped, cancelled } = run;
  return Object.entries({ added, updated, unchanged, skipped, ...(cancelled > 0 && { cancelled }) })
    .map(([what, count]) => `${formatCount(count)} ${what}`)
    .join(", ");
}

export function usedNoRow({ added, updated, unchanged, cancelled }: VoterImport): boolean {
  return added + updated + unchanged + cancelled === 0;
}

export function describeOutcome(done: VoterImport): string {
  const counts = `${describeCounts(done)}.`;
  if (usedNoRow(done)) return `No row could be used: ${counts}`;
  if (done.returned > 0) {
    const voters = plural(done.returned, "voter");
    return `${counts} It brought back ${voters} whom an earlier import showed as cancelled or missing.`;
  }
  return done.added + done.updated + done.cancelled === 0
    ? `Nobody was added, as they were all on the list already: ${counts}`
    : counts;
}
