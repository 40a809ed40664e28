import { sql } from "kysely";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { visitFieldsSchema } from "#domain/doors/visit.ts";
import { openBackend } from "#local/backend.ts";
import { openDatabase } from "#local/database.ts";
import { migrate } from "#local/migrate.ts";
import { withBackup } from "../../cli/backup/backup-file.ts";
import { dumpRows } from "../../cli/backup/dump-rows.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { fillDatabase } from "../../cli/contents.ts";
import { migrationDigests } from "../../scripts/fixtures/migration-digests.ts";
import { recount } from "../report/recount.ts";
import { restoreInPlace } from "../support/backups.ts";
import { createDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/folders.ts";
import { contactInput, mutation } from "../support/people.ts";
import { demoLogin } from "./demo.ts";
import { releasedPhone, rowsIn } from "./released-phone.ts";
import { fixturePath, RELEASES, readFixture } from "./releases.ts";

/** Columns whose values are now in another table. */
const MOVED = [
  "private.voters.tags",
  "private.voters.has_voted",
  "private.addresses.opted_out_at",
  "private.rounds.criteria",
];

/** Tables whose rows are now the ledger's: consent-ledger.test.ts follows them there. */
const IN_THE_LEDGER = ["public.contact_consents", "private.account_consents"];

/** The rows of each table that the backup has, in its columns: a later version may add others. */
async function rowsLike({ batches }, dumped) {
  const tables = {};
  for await (const { table, columns, lines } of dumped) {
    const kept = batches
      .find((batch) => batch.table === table)
      ?.columns.filter((column) => !MOVED.includes(`${table}.${column}`));
    if (!kept || IN_THE_LEDGER.includes(table)) continue;
    const rows = lines.map((line) => {
      const values = JSON.parse(line);
      return JSON.stringify(kept.map((column) => values[columns.indexOf(column)]));
    });
    tables[table] = [...(tables[table] ?? []), ...rows].sort();
  }
  return tables;
}

/** A data folder at that version's migrations, holding its backup's rows. */
function makeOldFolder(version: string, place, statements: string[] = []) {
  return withBackup(fixturePath(version, "backup.zip"), async ({ manifest, rows }) => {
    const { driver } = await openDatabase({ ...place, migrations: manifest.migrations });
    const { kysely } = driver.connection;
    try {
      await loadRows(kysely, rows());
      for (const statement of statements) await sql.raw(statement).execute(kysely);
    } finally {
      await driver.connection.close();
    }
    return { manifest, before: await rowsLike(manifest, rows()) };
  });
}

/** Before the report's job has run, and after. */
async function expectWorkCounted({ database }) {
  const query = async (text) => (await sql.raw(text).execute(database)).rows;
  const counted = (await recount({ query })).figures({});
  expect(Math.min(counted.doors, counted.supporters, counted.sign_ups)).toBeGreaterThan(0);
  const figures = "select private.report_of('{}', null) #> '{totals,all}' as figures";
  expect(await query(figures)).toEqual([{ figures: counted }]);
  await query("select public.fold_tallies(60000)");
  expect(await query(figures)).toEqual([{ figures: counted }]);
}

describe.each(RELEASES)("a data folder of %s", (version) => {
  // The embedded backend refuses a folder whose migration has since been edited.
  test("has run only migrations that are still here, to the letter", async () => {
    const today = await migrationDigests();
    const released = readFixture(version, "migrations.txt").trim().split(/\r?\n/);
    expect(released.filter((line) => !today.includes(line))).toEqual([]);
  });

  test("opens with every row as it was, and its people sign in and sync", async () => {
    const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
    const place = { dataDir: scratchFolder(), databaseUrl };
    const { manifest, before } = await makeOldFolder(version, place);

    const backend = await openBackend(place);
    onTestFinished(backend.close);
    await expectWorkCounted(backend);
    await fillDatabase(backend, { demo: true });

    expect(before["public.supporter_contacts"]).toHaveLength(202);
    expect(await rowsLike(manifest, dumpRows(backend.database))).toEqual(before);
    const tagged = await sql`select from private.tags where tag = 'sample'`.execute(
      backend.database,
    );
    expect(tagged.rows).toHaveLength(before["private.voters"].length);

    // Its one script is the default, and the answers to it still count.
    const { rows: scripts } = await sql`
      select name, exists (select from private.given_answers where script_id = script.id) as is_answered
      from private.version_in_use(null) as script
      join private.named_scripts as named on named.id = named_id`.execute(backend.database);
    expect(scripts).toEqual([{ name: "Door script", is_answered: true }]);

    for (const name of ["supporter", "captain", "staff"]) {
      const { pull, push, parsers } = await releasedPhone(version, backend, demoLogin(name));
      const { parse } = parsers.syncedTables.supporter_contacts;
      const pullContacts = async () =>
        rowsIn(await pull(), "supporter_contacts").map((row) => parse(row).id);
      expect(await pullContacts()).not.toEqual([]);

      const input = contactInput();
      expect(await push([mutation("contact.add", input)])).toMatchObject([{ status: "applied" }]);
      expect(await pullContacts()).toContain(input.id);
    }
  });
});

test("the upgrade from 0.1.0 leaves staff signed in, and clears Auth's log of those who left", async () => {
  const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
  const migrations = await withBackup(
    fixturePath("0.1.0", "backup.zip"),
    async ({ manifest }) => manifest.migrations,
  );
  const { driver } = await openDatabase({ dataDir: scratchFolder(), databaseUrl, migrations });
  onTestFinished(() => driver.connection.close());
  const [staff, session] = [crypto.randomUUID(), crypto.randomUUID()];
  await driver.runScript(`
    insert into auth.users (id, email) values ('${staff}', 'stays@example.com');
    update public.profiles set role = 'staff';
    insert into auth.sessions (id, user_id) values ('${session}', '${staff}');
    insert into auth.audit_log_entries (id, payload) values
      (gen_random_uuid(), '{"actor_id": "${staff}", "actor_username": "stays@example.com"}'),
      (gen_random_uuid(), '{"actor_id": "${crypto.randomUUID()}", "actor_username": "left@example.com"}')`);

  await migrate(driver);
  const { rows } = await sql`
    select
      public.session_needs_code(${staff}, ${session}) as old_device,
      public.session_needs_code(${staff}, gen_random_uuid()) as new_device,
      payload ->> 'actor_username' as logged
    from auth.audit_log_entries`.execute(driver.connection.kysely);
  expect(rows).toEqual([{ old_device: false, new_device: true, logged: "stays@example.com" }]);
});

test("rows that 0.1.0 stored wrongly are repaired", async () => {
  const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
  const place = { dataDir: scratchFolder(), databaseUrl };
  await makeOldFolder("0.1.0", place, [
    `update private.visits set answers = '["0", null, 1]'`,
    "insert into private.held_visits select * from private.visits limit 1",
    `update public.maps set bounds = '"Iowa"', basemap = '{}'`,
    `do $$ begin for turn in 1..9 loop
      insert into private.visits (id, turf_door_id, door_id, result, note, visited_at)
      select gen_random_uuid(), id, door_id, 'not_home', 'Tied ' || turn, now()
      from private.turf_doors limit 1;
    end loop; end $$`,
  ]);

  const backend = await openBackend(place);
  onTestFinished(backend.close);
  const query = async (text) => (await sql.raw(text).execute(backend.database)).rows;

  const visits = await query(
    "select * from private.visits where answers <> '[]' union all select * from private.held_visits",
  );
  const answers = visits.map((visit) => JSON.stringify(visitFieldsSchema.parse(visit).answers));
  expect(new Set(answers)).toEqual(new Set(["[0,null,1]"]));

  const { syncedTables } = await import(fixturePath("0.1.0", "parsers.js"));
  const [map] = await query("select * from public.maps");
  expect(syncedTables.maps.parse(map)).toMatchObject({
    basemap: null,
    tiles: { path: expect.stringMatching(/pmtiles/) },
  });

  const tied = await query(
    "select note from private.visits where note like 'Tied %' order by visited_at, id",
  );
  expect(tied.map(({ note }) => note.at(-1)).join("")).toBe("123456789");
});

test("a restore keeps what was edited and deleted between its backup and the upgrade from 0.1.0", async () => {
  const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
  const place = { dataDir: scratchFolder(), databaseUrl };
  const owned =
    "select id from public.supporter_contacts where supporter_id is not null order by id";
  await makeOldFolder("0.1.0", place, [
    `update public.supporter_contacts set contact_name = 'Edited' where id = (${owned} desc limit 1)`,
    `delete from public.supporter_contacts where id = (${owned} limit 1)`,
  ]);
  const backend = await openBackend(place);
  onTestFinished(backend.close);

  await restoreInPlace({ backend, ...place }, fixturePath("0.1.0", "backup.zip"));

  const { rows } = await sql`select contact_name from public.supporter_contacts`.execute(
    backend.database,
  );
  expect(rows).toHaveLength(201);
  expect(rows).toContainEqual({ contact_name: "Edited" });
  await expectWorkCounted(backend);
});
