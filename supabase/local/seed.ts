import { type Kysely, sql } from "kysely";
import { seedDemoCampaign } from "#operations/demo/seed-demo-campaign.ts";

/** The demo whose password is public. One from `demo seed` may be served to anyone. */
export async function holdsDemo(database: Kysely<unknown>): Promise<boolean> {
  const { rows } = await sql`
    select from auth.users where raw_app_meta_data ->> 'has_public_password' = 'true' limit 1
  `.execute(database);
  return rows.length > 0;
}

/**
 * Only a database's first start can bring the demo, whose passwords are public: one that began
 * without it never gets it, even while it has no accounts. The precincts must be there already.
 */
export async function seedOnFirstStart(
  database: Kysely<unknown>,
  { demo }: { demo: boolean },
): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    const { rows } = await sql<{ isEmpty: boolean }>`
      insert into embedded.first_start default values
      on conflict do nothing
      returning not exists (select from auth.users) as "isEmpty"
    `.execute(transaction);
    if (demo && rows[0]?.isEmpty) await seedDemoCampaign(transaction);
  });
}
