import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres, { type Sql } from "postgres";
import { consentWording } from "#campaign/consent-wording.ts";
import { consentsToRecord } from "#domain/consent/consent.ts";
import { openDatabase } from "#local/database.ts";
import { migrationFiles } from "#operations/migration-files.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { atMost, type Benchmark, timed } from "./benchmark.ts";
import { alternate, median, medianOf } from "./rounds.ts";
import { madeUpPeople } from "./sync/people.ts";

const WORK = "sync_push of 1,000 contacts";
const ROUNDS = 11;

const SCHEMAS = ["before records were linked", "today"] as const;

type Schema = (typeof SCHEMAS)[number];

async function versionsOf(schema: Schema): Promise<string[]> {
  const files = await migrationFiles();
  const end = schema === "today" ? undefined : files.findIndex(({ name }) => name === "one_person");
  return files.slice(0, end).map(({ version }) => version);
}

async function newDatabase(serverUrl: string, name: string, migrations: string[]): Promise<Sql> {
  const owner = postgres(serverUrl);
  await owner`create database ${owner(name)}`.finally(() => owner.end());
  const databaseUrl = new URL(name, serverUrl).href;
  const dataDir = mkdtempSync(join(tmpdir(), "porchlight-push-"));
  const { driver } = await openDatabase({ dataDir, databaseUrl, migrations });
  await driver.connection.close();
  rmSync(dataDir, { recursive: true });
  return postgres(databaseUrl, { max: 1, onnotice() {} });
}

/** By a new supporter, with people whom the database has not seen. */
async function push(sql: Sql, round: number): Promise<number> {
  const sub = randomUUID();
  await sql`insert into auth.users (id, email) values (${sub}, ${`${sub}@example.com`})`;
  const mutations = madeUpPeople(1000, round * 1000).map((person) => ({
    id: randomUUID(),
    name: "contact.add",
    version: 1,
    age_ms: 0,
    after: [],
    input: {
      ...person,
      source: "Sample",
      consents: consentsToRecord(null, person, consentWording),
    },
  }));
  const time = await timed(() =>
    sql.begin(async (caller) => {
      await caller`select
        set_config('request.jwt.claim.sub', ${sub}, true),
        set_config('request.jwt.claims', ${JSON.stringify({ sub })}, true),
        set_config('role', 'authenticated', true),
        set_config('jit', 'off', true)`;
      await caller`select public.sync_push(${JSON.stringify(mutations)}::text::jsonb)::text`;
    }),
  );
  const stored = await sql`select from public.supporter_contacts where supporter_id = ${sub}`;
  if (stored.count !== mutations.length) throw new Error("The push did not store every contact.");
  return time;
}

/** What people, consent and search add to a phone's request. */
export const pushCost: Benchmark = async () => {
  const server = await startPostgres();
  if (!server) throw new Error("This benchmark needs PostgreSQL's initdb and postgres programs.");
  const databases = new Map<Schema, Sql>();
  try {
    for (const [at, name] of SCHEMAS.entries()) {
      databases.set(name, await newDatabase(server.url, `schema_${at}`, await versionsOf(name)));
    }
    let round = 0;
    const times = await alternate(
      SCHEMAS,
      (name) => push(databases.get(name) as Sql, round++),
      ROUNDS,
    );
    const ratio = median(times.today) / median(times["before records were linked"]);
    return [
      ...SCHEMAS.map((name) => medianOf(`${WORK}, ${name} (ms)`, times[name])),
      atMost(1.1, `${WORK}: times as long as before`, ratio),
    ];
  } finally {
    await Promise.all([...databases.values()].map((sql) => sql.end()));
    await server.stop();
  }
};
