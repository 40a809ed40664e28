// Work as phones send it, and what else can happen to the tallies.

import { expect, test } from "vitest";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { figureAskedFor } from "#domain/report/figure-list.ts";
import { NO_FIGURES } from "#domain/report/measures.ts";
import { figureListPath } from "#domain/report/report.ts";
import { vacuumNextTable } from "#local/vacuum.ts";
import { withBackup } from "../../cli/backup/backup-file.ts";
import { EMBEDDED_ROWS } from "../../cli/backup/embedded-store.ts";
import { holdWriters } from "../../cli/backup/restore.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { calling, dial } from "../support/calls.ts";
import { ORIGIN, sharedCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { firstNames } from "../support/listed-counties.ts";
import { addCall } from "../support/past-calls.ts";
import { backdateSignUp, deactivate, newOrganizer, newStaffMember } from "../support/people.ts";
import { openSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf, walking } from "../support/turfs.ts";

const DAY = 86_400_000;

const supports = (door) => ({ voter_id: door.people[0].id, result: "canvassed", support: 1 });

const TALK = { ...NO_FIGURES, doors: 1, conversations: 1, supporters: 1 };

const VISIT = `insert into private.visits (id, turf_id, turf_door_id, door_id, result, visited_at)
  select gen_random_uuid(), turf_id, id, door_id, 'not_home', now() from private.turf_doors
  where turf_id = $1 and position = $2`;

test("work counts on the day it was done, never in the future, and not once undone or held", async () => {
  const { phone, doors } = await walking([["Ada"], ["Bo"], ["Cy"], ["Di"]]);
  const staff = await newStaffMember();
  const scope = { volunteer_id: phone.owner.id };
  const report = () => rpc(staff, "get_report", { scope });
  await backdateSignUp(phone.owner, "30 days");
  const dated = async (days: number) => {
    const { seq, madeAt } = await phone.db.outbox.toCollection().last();
    await phone.db.outbox.update(seq, { madeAt: madeAt + days * DAY });
  };

  const id = await knock(phone, doors[0], supports(doors[0]));
  await dated(-3);
  await knock(phone, doors[1]);
  await dated(400);
  await phone.sync();
  const { days, totals, today } = await report();
  expect(days[0]).toMatchObject(TALK);
  expect(days[0].day < today).toBe(true);
  expect(totals.today).toEqual({ ...NO_FIGURES, doors: 1 });
  const address = new URL(figureListPath({ ...scope, from: today }, "doors"), ORIGIN);
  expect(await firstNames(staff, figureAskedFor(address.searchParams).filter)).toEqual(["Bo"]);

  await phone.outbox.record([undoVisit.intent({ id }, "A door")]);
  await phone.sync();
  await knock(phone, doors[2]);
  await deactivate(staff, phone.owner);
  await phone.sync();
  expect((await report()).totals.all.doors).toBe(1);
  await rpc(staff, "settle_held_visits", { accept: true, seen: 1, ...scope });
  expect((await report()).totals.all).toEqual({ ...NO_FIGURES, doors: 2 });
});

test("calls and conversations are those of the bank's own page", async () => {
  const { staff, bank, phone, lines } = await calling([["Ada", "Al"], ["Bo"], ["Cy"]]);
  const shared = lines.find(({ people }) => people.length === 2);
  const [one, other] = lines.filter((line) => line !== shared);
  for (const { id } of shared.people) {
    await dial(phone, shared, { result: "canvassed", record_id: id, support: 2 });
  }
  await dial(phone, one);
  await dial(phone, other, { result: "texted" });
  await phone.sync();

  const { totals } = await rpc(staff, "get_report", { scope: { volunteer_id: phone.owner.id } });
  expect(totals.all).toEqual({ ...NO_FIGURES, calls: 2, conversations: 1, supporters: 2 });
  const { callers } = await rpc(staff, "get_phone_bank_figures", { bank: bank.id });
  expect(callers).toMatchObject([{ calls: 2, conversations: 1 }]);
});

test("a phone that took turf and has been silent for a day is not heard from", async () => {
  const { phone } = await walking();
  const { campaign, id } = phone.owner;
  const staff = await newStaffMember();
  const quiet = async (scope = {}) =>
    (await rpc(staff, "get_report", { scope: { volunteer_id: id, ...scope } })).quiet_phones;
  const backdate = (table: string, column: string, days: number) =>
    campaign.query(`update private.${table} set ${column} = $2 where user_id = $1`, [
      id,
      new Date(Date.now() - days * DAY).toISOString(),
    ]);

  expect(await quiet()).toEqual({ count: 0, since: null });
  await backdate("devices", "last_synced_at", 2);
  expect((await quiet()).count, "It fell silent before it had the turf").toBe(0);
  await backdate("turf_assignments", "assigned_at", 3);
  expect(await quiet()).toEqual({ count: 1, since: expect.any(String) });
  expect((await quiet({ county: "none" })).count).toBe(0);

  const whose = (reader) => rpc(reader, "get_report_phones", { scope: { volunteer_id: id } });
  expect(await whose(staff)).toMatchObject([
    { user_id: id, name: expect.any(String), has_page: true },
  ]);
  const [{ county }] = await campaign.query(
    `select county from private.live_assignments
    join private.turfs as turf on turf.id = turf_id
    join public.precincts as precinct on precinct.id = precinct_id
    where user_id = $1`,
    [id],
  );
  const elsewhere = crypto.randomUUID();
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, $1, $1)",
    [elsewhere],
  );
  expect(await whose(await newOrganizer(staff, [county]))).toMatchObject([{ user_id: id }]);
  expect(await whose(await newOrganizer(staff, [elsewhere]))).toEqual([]);
});

test("so is one with a call sheet, until it has sent every result or two weeks have passed", async () => {
  const { staff, phone, lines } = await calling();
  const { campaign, id } = phone.owner;
  async function quietAfter(days: number, scope = {}) {
    await campaign.query(
      `with silent as (
        update private.devices set last_synced_at = now() - $2::text::interval where user_id = $1
      )
      update private.call_sheets
      set taken_at = now() - $2::text::interval, due_at = now() - $2::text::interval + interval '1 hour'
      where user_id = $1`,
      [id, `${days} days`],
    );
    const report = await rpc(staff, "get_report", { scope: { volunteer_id: id, ...scope } });
    return report.quiet_phones.count;
  }

  await dial(phone, lines[0]);
  await phone.sync();
  expect([await quietAfter(0.5), await quietAfter(15), await quietAfter(2)]).toEqual([0, 0, 1]);
  expect(await quietAfter(2, { county: "none" })).toBe(0);
  await addCall(campaign, [], { line_id: lines[1].id, result: "no_answer" });
  expect(await quietAfter(2)).toBe(0);
});

test("a restore lets a fold finish, and does not deadlock with it", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await sharedCampaign();
  const folding = await beginTransaction(campaign.databaseUrl);
  await folding.query("select pg_advisory_xact_lock(hashtextextended('tallies', 0))");
  await folding.query("lock private.work_marks in row exclusive mode");
  const restoring = campaign.backend.database
    .transaction()
    .execute((transaction) => holdWriters(transaction, EMBEDDED_ROWS));
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(() => campaign.query(waiting), { timeout: 20_000 }).toHaveLength(1);

  await folding.query("set local lock_timeout = '1ms'");
  await folding.query("lock private.work, private.tallies in row exclusive mode");
  await folding.commit();
  await restoring;
});

test("no push waits for another or for the fold, and one that commits late is still counted", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await sharedCampaign();
  const staff = await newStaffMember();
  const turf = await addTurf(campaign);
  const doors = async () =>
    (await rpc(staff, "get_report", { scope: { precinct_id: turf.precinct_id } })).totals.all.doors;
  const before = await doors();
  const begin = () => beginTransaction(campaign.databaseUrl);
  const [slow, folding, quick] = [await begin(), await begin(), await begin()];

  await slow.query(VISIT, [turf.id, 0]);
  await slow.query(VISIT, [turf.id, 1]);
  await campaign.query(VISIT, [turf.id, 0]);
  await folding.query("select public.fold_tallies(60000)");
  await quick.query("set local lock_timeout = '1ms'");
  await quick.query(VISIT, [turf.id, 0]);
  await quick.commit();
  expect(await doors()).toBe(before + 1);
  await slow.commit();
  expect(await doors()).toBe(before + 2);
  await folding.commit();
  expect(await doors()).toBe(before + 2);
  await campaign.query("select public.fold_tallies(60000)");
  expect(await doors()).toBe(before + 2);
});

test("on the embedded database, work that a restore carries over is counted, and a backlog is owned up to", async () => {
  const campaign = await openSquares("PGlite");
  const staff = await newStaffMember(campaign);
  const phone = await phoneWithTurf(await addTurf(campaign), campaign);
  const doors = await doorsOn(phone);
  const fold = () => campaign.query("select public.fold_tallies(60000)");
  const report = async () =>
    (await campaign.query("select private.report_of('{}', null)"))[0].report_of;
  await knock(phone, doors[0]);
  await phone.sync();
  await fold();
  const backup = await backUp(campaign);
  await knock(phone, doors[1], supports(doors[1]));
  await phone.sync();
  await fold();
  expect((await rpc(staff, "get_report")).totals.all).toEqual({ ...TALK, doors: 2 });

  const saved = await withBackup(backup, async ({ manifest }) => manifest.batches);
  expect(saved.filter(({ table }) => /\.(work|tallies)$/.test(table))).toEqual([]);
  await restoreInPlace(campaign, backup);
  expect(await campaign.query("table private.work_marks")).toEqual([]);
  expect((await report()).totals.all).toEqual({ ...TALK, doors: 2 });
  await fold();

  await campaign.query(
    "insert into private.work_marks select 'door', md5('a door')::uuid from generate_series(0, 10000)",
  );
  expect(await report()).toMatchObject({ is_recounting: true, totals: { all: { doors: 2 } } });
  await fold();
  expect(await report()).toMatchObject({ is_recounting: false, totals: { all: { doors: 2 } } });

  const room = "select pg_relation_size('private.work_marks')::integer as bytes";
  expect((await campaign.query(room))[0].bytes).toBeGreaterThan(400_000);
  // An export's one row, whose megabytes are stored apart.
  await campaign.query(`
    with export as (insert into private.list_exports (id) values (gen_random_uuid()) returning id)
    insert into private.list_export_parts (export_id, part, people)
    select id, 0, array_fill(id, '{70000}') from export`);
  await campaign.query("delete from private.list_exports");
  await campaign.query("select pg_stat_force_next_flush()");
  while (await vacuumNextTable(campaign.backend.database));
  expect(await campaign.query(room), "Nothing else vacuums PGlite").toEqual([{ bytes: 0 }]);
  expect(
    await campaign.query("select pg_table_size('private.list_export_parts') < 500000 as is_small"),
  ).toEqual([{ is_small: true }]);
  await campaign.close();
});
