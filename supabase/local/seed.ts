import { type Kysely, sql } from "kysely";
import { seedDemoCampaign } from "./demo/seed-demo-campaign.ts";
import { countiesAsPrecincts, readPrecincts } from "./precinct-source.ts";

export type SeedOptions = { geoDir?: string | undefined; demo: boolean };

export type Contents = { precincts: number; isDemo: boolean; areCountiesStandingIn: boolean };

export async function describeContents(database: Kysely<unknown>): Promise<Contents> {
  const { rows } = await sql<Contents>`
    select
      count(*)::integer as precincts,
      coalesce(bool_and(name = county || ' County'), false) as "areCountiesStandingIn",
      exists (select from auth.users where raw_app_meta_data ->> 'demo' = 'true') as "isDemo"
    from public.precincts
  `.execute(database);
  return rows[0] as Contents;
}

/** Fills an empty database, wholly or not at all, and leaves any other as it is. */
export async function seedIfEmpty(
  database: Kysely<unknown>,
  { geoDir, demo }: SeedOptions,
): Promise<void> {
  const { rows } = await sql`
    select from public.precincts union all select from auth.users limit 1
  `.execute(database);
  if (rows.length > 0) return;

  const precincts = geoDir ? await readPrecincts(geoDir) : countiesAsPrecincts();
  await database.transaction().execute(async (transaction) => {
    await sql`
      insert into public.precincts (pctid_txt, name, county)
      select *
      from jsonb_to_recordset(${JSON.stringify(precincts)}::text::jsonb)
        as precinct (pctid_txt text, name text, county text)
    `.execute(transaction);
    if (demo) await seedDemoCampaign(transaction);
  });
}
