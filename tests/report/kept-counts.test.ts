import { afterAll, beforeAll, expect, test } from "vitest";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { backdateSignUp, newOrganizer, newStaffMember } from "../support/people.ts";
import { openSquares, publishSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { PLAIN_COUNTS } from "./plain-counts.ts";
import { randomWork } from "./random-work.ts";

const SEED = Number(process.env.PORCHLIGHT_SEED ?? 21);

const QUESTIONS = JSON.stringify([
  { text: "Farms?", choices: ["Yes", "No"] },
  { text: "Schools?", choices: ["Yes", "No"] },
]);

async function openWorld() {
  const campaign = await openSquares("PGlite");
  const staff = await newStaffMember(campaign);
  const members = [staff, await newOrganizer(staff, ["Story"])];
  for (const member of members) await backdateSignUp(member, "3 years");
  const ids = members.map(({ id }) => id);
  const work = await randomWork(campaign, SEED, Object.values<string>(campaign.precincts), ids);
  await campaign.query("update private.scripts set questions = $1::text::jsonb", [QUESTIONS]);
  return { campaign, staff, ...work };
}

let world: Awaited<ReturnType<typeof openWorld>>;
const query = (text: string, values = []) => world.campaign.query(text, values);
const fold = () => query("select public.fold_tallies(60000)");

const inOrder = (rows: string) => query(`select * from (${rows}) as counted order by 1, 2, 3, 4`);

const kept = () =>
  inOrder(`select figure collate "C", key collate "C", precinct_id, state collate "C", amount
    from private.kept_figures(), private.counts_of(figure)`);

const plain = () =>
  inOrder(`select figure collate "C", key collate "C", precinct_id, state collate "C", sum(amount)::integer as amount
    from (${PLAIN_COUNTS}) as plain (figure, key, precinct_id, state, amount) group by 1, 2, 3, 4`);

/** What the census and its sums have that plain rows do not, and the other way round. */
const censusFaults = () =>
  query(`
    select row, sum(sign)
    from (
      select stored::text, 1 from private.census as stored
      union all select fresh::text, -1 from private.census_afresh(null) as fresh
      union all select stored::text, 1 from private.census_sums as stored
      union all select fresh::text, -1 from private.census_sums_of(null) as fresh
    ) as sides (row, sign)
    group by row having sum(sign) <> 0`);

let lastCounted = [];

/** While the marks wait, and again once they are folded in. */
async function expectPlainCounts() {
  const counted = await plain();
  expect(await kept()).toEqual(counted);
  await fold();
  expect(await kept()).toEqual(counted);
  expect(await censusFaults()).toEqual([]);
  lastCounted = counted;
}

beforeAll(async () => {
  world = await openWorld();
  await expectPlainCounts();
});

afterAll(() => world.campaign.close());

// One at a time, so that no change's marks can stand in for another's.
const CHANGES = {
  "talks get answers": `update private.visits set answers = jsonb_build_array(ascii(id::text) % 2, 1) where script_id is not null`,
  "calls get answers": `update private.calls set answers = jsonb_build_array(ascii(id::text) % 2, null) where script_id is not null`,
  "personal contacts are added": `insert into public.supporter_contacts (supporter_id, precinct_id, contact_name, contact_email)
    select supporter_id, precinct_id, 'Another', 'a' || contact_email from public.supporter_contacts where id::text < '4'`,
  "contacts are invited and join": `update public.supporter_contacts
    set status = case when id::text < '4' then 'joined' else 'invited' end where id::text < 'a'`,
  "contacts get events": `update public.supporter_contacts
    set event_id = (select id from public.events order by 1 limit 1) where id::text > '5'`,
  "contacts are archived":
    "update public.supporter_contacts set archived_at = now() where id::text > '9'",
  "turf is given out": `insert into private.turf_assignments (turf_id, user_id, assigned_at)
    select id, user_id, now() - interval '2 years' from private.turfs, public.profiles`,
  "sheets are dated back": "update private.call_sheets set taken_at = now() - interval '2 years'",
  "points are awarded": `select private.award(user_id, 'photo_uploaded', 'photo', 5, null) from public.profiles`,
  "visits are undone": "delete from private.visits where id::text < '3'",
  "calls are undone": "delete from private.calls where id::text < '3'",
  "ballots come back": "update private.voters set ballot = 'returned' where id::text < '8'",
  "doors are not found": `insert into private.door_lookups (door_id, due_at, is_not_found)
    select id, now(), true from private.doors where id::text < '8'`,
  "doors are located": `update private.doors
    set longitude = -93.65, latitude = 42.05, located_by = 'pin' where id::text < '4'`,
  "doors change precinct": `update private.doors
    set precinct_id = (select id from public.precincts where pctid_txt = 'east') where id::text > 'b'`,
  "a door is added":
    "insert into private.doors (house_number, street, city) values ('1', 'Oak St', 'Ames')",
  "voters move": `update private.voters
    set door_id = (select id from private.doors where street = 'Oak St') where id::text < '3'`,
  "they are canvassed at their new door": `with entry as (
      insert into private.turf_doors (turf_id, door_id, position)
      select (select id from private.turfs order by 1 limit 1), id, 99 from private.doors where street = 'Oak St'
      returning *
    )
    insert into private.visits (id, turf_id, turf_door_id, door_id, voter_id, result, support, script_id, answers, visited_at)
    select gen_random_uuid(), turf_id, entry.id, door_id, voter.id, 'canvassed', 2,
      (select id from private.scripts limit 1), '[0, 0]', now()
    from entry join private.voters as voter using (door_id)`,
  "voters leave": "update private.voters set left_at = now() where id::text > 'a'",
  "voters are added": `insert into private.voters (door_id, first_name, last_name)
    select id, 'New', 'Sample' from private.doors where id::text < '6'`,
};

test.each(Object.entries(CHANGES))("each count equals plain rows after %s", async (_, change) => {
  const before = lastCounted;
  await query(change);
  await expectPlainCounts();
  expect(lastCounted).not.toEqual(before);
});

const ENTRY_CHANGES = [
  "update private.voters set party = 'Green', birth_year = 1990, sex = 'X' where id::text < '6'",
  "update private.voters set last_name = 'Aaron' where id::text > '8'",
  "update private.voters set phone = '515-555-0100' where id::text < '8'",
  "update public.supporter_contacts set contact_phone_number = '5155550100' where id::text < '5'",
  "update private.calls set called_at = called_at - interval '1 year' where id::text < '8'",
  "update public.profiles set last_name = 'Abbot'",
  "insert into private.guests (name, phone) values ('Gil Guest', '5155550100')",
  "update private.guests set name = 'Gil Able' where name = 'Gil Guest'",
];

test("a list has from the census what plain rows give", async () => {
  const preview = (filter) =>
    Promise.all([
      rpc(world.staff, "count_list", { filter }),
      rpc(world.staff, "get_list_breakdown", { filter }),
      rpc(world.staff, "get_list_people", { filter, first_row: 2, row_count: 40 }),
    ]);
  const some = { precinct: Object.values(world.campaign.precincts).slice(0, 2) };
  const filters = [{ all: [] }, { all: [some, { all: [] }] }, { not: { support: ["1", "2"] } }];
  const previews = () => Promise.all(filters.map(preview));

  for (const change of ENTRY_CHANGES) {
    await query(change);
    await fold();
    expect(await censusFaults(), change).toEqual([]);
  }
  // Some marks wait.
  await query("update private.voters set phone = null, last_name = 'A' where id::text < '4'");
  await query("update private.voters set left_at = now() where id::text > '9'");
  await query("update private.visits set support = 6 - support where id::text < '4'");
  await query("update private.guests set phone = '5155550101' where name = 'Gil Able'");
  await query("delete from public.supporter_contacts where id::text > 'e'");
  const fromCensus = await previews();
  // Under this mark a list is worked out from plain rows.
  await query("insert into private.work_marks (kind) values ('all counts')");
  expect(fromCensus).toEqual(await previews());
  await query("delete from private.work_marks where subject is null");
  await query("update private.voters set left_at = null where id::text between '9' and 'a'");
});

test("every figure has been tried", async () => {
  const figures = await query(
    'select figure from private.kept_figures() order by figure collate "C"',
  );
  expect([...new Set((await kept()).map(({ figure }) => figure))]).toEqual(
    figures.map(({ figure }) => figure),
  );
});

test("through links, unlinks, a merge and erasures", async () => {
  const { staff, voters } = world;
  const contacts = await query(
    "select id from public.supporter_contacts where archived_at is null and not is_personal order by 1",
  );
  const [kept_id, merged_id] = contacts.splice(0, 2).map(({ id }) => id);
  for (const [at, { id }] of [...contacts, ...world.imported].entries()) {
    await rpc(staff, "link_records", { one_id: voters[at % 5].id, other_id: id });
  }
  await expectPlainCounts();
  // Another of the person's contacts is now the one that counts.
  await query("update public.supporter_contacts set status = 'joined' where id = $1", [
    contacts.at(-1).id,
  ]);
  await expectPlainCounts();
  for (const { id } of [voters[1], contacts[0]]) {
    await rpc(staff, "unlink_records", { record_ids: [id] });
  }
  await expectPlainCounts();
  await query("update public.supporter_contacts set supporter_id = $1 where id = any ($2)", [
    staff.id,
    [kept_id, merged_id],
  ]);
  await rpc(staff, "merge_contacts", { kept_id, merged_id });
  for (const { id } of voters.slice(2, 5)) await rpc(staff, "erase_person", { record_ids: [id] });
  await expectPlainCounts();
});

test("the top activists have the scores that they see themselves", async () => {
  const top = await rpc(world.staff, "get_top_activists_performance");
  const own = top.find(({ user_id }) => user_id === world.staff.id);
  expect(own.points).toBe(await rpc(world.staff, "get_impact_score"));
});

test("under a new map, behind a backlog, and when built from nothing", async () => {
  await publishSquares(world.campaign, 0.1, ["Story"]);
  await expectPlainCounts();

  await query("update private.voters set ballot = null");
  await query("delete from private.work_marks");
  await query(
    "insert into private.work_marks select 'household', md5('a door')::uuid from generate_series(0, 10000)",
  );
  expect(await kept()).toEqual(await plain());

  await query("select private.rebuild_tallies()");
  await expectPlainCounts();

  // As the upgrade leaves them.
  await query(
    "truncate private.counted, private.counts, private.work, private.tallies, private.census, private.census_sums",
  );
  await query("insert into private.work_marks (kind) values ('all')");
  await expectPlainCounts();
  expect(await query("table private.work_marks")).toEqual([]);
});

test("after a restore that carries work over", async () => {
  const halfSorted = { export_id: crypto.randomUUID(), filter: { all: [] }, layout: "people" };
  const sortMore = () => world.staff.api.rpc("start_list_export", { ...halfSorted, step: 5 });
  expect([(await sortMore()).status, (await sortMore()).status]).toEqual([424, 424]);
  const backup = await backUp(world.campaign);
  await query(CHANGES["personal contacts are added"]);
  await query("delete from private.visits where id::text < '5'");
  await rpc(world.staff, "erase_person", { record_ids: [world.voters[7].id] });
  await fold();
  await restoreInPlace(world.campaign, backup);
  await expectPlainCounts();
  expect(await query("table private.list_export_parts"), "They hold names").toEqual([]);
});
