import type { Sql } from "postgres";

/** Fills in bulk and then tallies once. Otherwise the server's job would be folding marks while things are timed. */
export async function tallied(sql: Sql, fill: () => Promise<unknown>): Promise<void> {
  await sql`select pg_advisory_lock(hashtextextended('tallies', 0))`;
  await fill();
  await sql`select private.rebuild_tallies()`;
  await sql`select pg_advisory_unlock(hashtextextended('tallies', 0))`;
  await sql`vacuum private.work, private.tallies, private.counted, private.counts, private.census, private.census_sums`;
}
