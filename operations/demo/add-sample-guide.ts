import { type Kysely, sql } from "kysely";
import { voting } from "#campaign/voting.ts";

/** No real office is named, and /vote shows no deadlines until staff set them. */
export async function addSampleGuide(database: Kysely<unknown>): Promise<void> {
  await sql`
    insert into private.county_auditors (county, address, phone, hours)
    select distinct county, '100 Sample St (sample, not a real office)', '(712) 555-0100', 'Weekdays (sample)'
    from public.precincts
    on conflict do nothing
  `.execute(database);
  await sql`
    insert into private.voting_texts
    select * from jsonb_each_text(${JSON.stringify(voting.words)}::text::jsonb)
    on conflict do nothing
  `.execute(database);
}
