import { expect } from "@playwright/test";
import type { Sql } from "postgres";
import { pullPageSchema } from "#domain/sync/protocol.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { newAccount } from "../../e2e/support/account.ts";
import { atMost, type Benchmark } from "../benchmark.ts";
import { onPostgres, type PostgresServer } from "../on-postgres.ts";
import { alternate, median, medianOf } from "../rounds.ts";
import { madeUpPeople, storeOnServer } from "./people.ts";

const OWN = 1000;
const SUPPORTERS = 5000;
const CHANGES = 10;
const PULLS = 101;

/** Other people's, half with a consent. The indexes are built last, which is quicker. */
async function addOthers(sql: Sql, count: number): Promise<void> {
  await sql`
    insert into auth.users (id, email)
    select gen_random_uuid(), 'supporter' || n || '@example.com'
    from generate_series(1, ${SUPPORTERS}::integer) as n`;
  const indexes = await sql<Array<{ name: string; definition: string }>>`
    select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
    from pg_index
    where indrelid in ('public.supporter_contacts'::regclass, 'private.consent_ledger'::regclass)
      and not indisunique`;
  for (const { name } of indexes) await sql.unsafe(`drop index ${name}`);

  await sql`set session_replication_role = replica`;
  await sql`
    with added as (
      insert into public.supporter_contacts (
        supporter_id, precinct_id, is_personal, contact_name, contact_email
      )
      select
        supporters[1 + n % cardinality(supporters)],
        precincts[1 + n % greatest(cardinality(precincts), 1)],
        false, 'Guest ' || n, 'guest' || n || '@example.com'
      from generate_series(1, ${count}::integer) as n,
        (select array_agg(user_id) as supporters from public.profiles) as people,
        (select array_agg(id) as precincts from public.precincts) as places
      returning id, contact_email
    )
    insert into private.consent_ledger (contact_id, record_id, channel, typed_as, answer, said_by, wording, given_where)
    select id, id, 'email', contact_email, 'yes', 'volunteer', 'Yes', 'Quick capture'
    from added
    where id < '80000000-0000-0000-0000-000000000000'`;
  await sql`reset session_replication_role`;
  for (const { definition } of indexes) await sql.unsafe(definition);
}

/** Gives a function that changes ten of one person's contacts, and times the pull that brings them. */
async function prepare({ server, sql }: PostgresServer, contacts: number) {
  await addOthers(sql, contacts - OWN);
  const account = await newAccount(server);
  await storeOnServer(sql, account.id, madeUpPeople(OWN));
  // A captain's scope is the harder one to find.
  const [precinct] = await sql`select id from public.precincts limit 1`;
  if (precinct) await account.becomeCaptain(precinct.id);
  await sql`vacuum analyze`;

  let cursor: unknown = null;
  async function pull() {
    const request = { tables: Object.keys(syncedTables), cursor };
    const reply = await server.api("/rest/v1/rpc/sync_pull", "POST", request, account.token);
    const page = pullPageSchema.parse(reply);
    cursor = page.cursor;
    return page;
  }
  while ((await pull()).more);

  return async () => {
    await sql`
      update public.supporter_contacts
      set notes = gen_random_uuid()
      where id in (
        select id
        from public.supporter_contacts
        where supporter_id = ${account.id}
        order by random()
        limit ${CHANGES}
      )`;
    const began = performance.now();
    const { changes } = await pull();
    const elapsed = performance.now() - began;
    expect(changes.supporter_contacts?.rows).toHaveLength(CHANGES);
    return elapsed;
  };
}

export const pullScale: Benchmark = () =>
  onPostgres((one) =>
    onPostgres(async (other) => {
      const timers = { small: await prepare(one, 10_000), large: await prepare(other, 1_000_000) };
      const { small, large } = await alternate(["small", "large"], (size) => timers[size](), PULLS);
      return [
        medianOf("Pull 10 changes, of 10,000 contacts (ms)", small),
        medianOf("Pull 10 changes, of 1,000,000 contacts (ms)", large),
        atMost(1.5, "Pull 10 changes: 1,000,000 against 10,000", median(large) / median(small)),
      ];
    }),
  );
