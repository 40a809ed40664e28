import { type Kysely, type RawBuilder, sql } from "kysely";
import { accountOf } from "./accounts.ts";

type Database = Kysely<unknown>;

export const hoursAgo = (hours: number) => sql`now() - ${hours}::float8 * interval '1 hour'`;

/** Four in the afternoon on the campaign's clock. Today's is early enough for two hours' work to be over. */
export const eveningOf = (daysAgo: number) => sql`least(
  private.start_of(private.campaign_day(now()) - ${daysAgo}::integer) + interval '16 hours',
  now() - interval '2 hours'
)`;

function becomeCaller(database: Database, id: RawBuilder<unknown>): Promise<unknown> {
  return sql`
    select
      set_config('request.jwt.claim.sub', coalesce(${id}::text, ''), true),
      set_config('request.jwt.claims', jsonb_build_object('sub', ${id}::text)::text, true)
  `.execute(database);
}

/** Runs a statement of the seed's transaction as the demo account whose address begins so. */
export async function runAs(database: Database, name: string, statement: RawBuilder<unknown>) {
  await becomeCaller(database, accountOf(name));
  await statement.execute(database);
  await becomeCaller(database, sql`null`);
}

/** Gives a function that hands the server a mutation, as that account's phone would have. */
export function phoneOf(database: Database, name: string) {
  return (handler: string, hours: number, input: object) =>
    runAs(
      database,
      name,
      sql`select ${sql.id("mutations", handler)}(${JSON.stringify(input)}::text::jsonb, ${hoursAgo(hours)})`,
    );
}
