import type { Campaign } from "./campaign.ts";

/** The project's tables in which one of these patterns stands. */
export async function tablesHolding(campaign: Campaign, patterns: string[]) {
  // The job that runs every few seconds.
  await campaign.query("select public.fold_tallies(60000)");
  const tables = await campaign.query(
    `select schemaname || '.' || tablename as name
    from pg_tables where schemaname in ('public', 'private')`,
  );
  const search = ({ name }) =>
    `select '${name}' as name from ${name} as stored where stored::text ~* $1`;
  const found = await campaign.query(`${tables.map(search).join(" union ")} order by 1`, [
    patterns.join("|"),
  ]);
  return found.map(({ name }) => name);
}
