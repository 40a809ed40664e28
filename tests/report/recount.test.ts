import { describe, expect, test } from "vitest";
import { MEASURES } from "#domain/report/measures.ts";
import {
  CUT_KEYS,
  CUTS,
  NONE,
  reportCutSchema,
  reportSchema,
  rowScope,
  type Scope,
} from "#domain/report/report.ts";
import { addCall } from "../support/past-calls.ts";
import { backdateSignUp, newOrganizer, newStaffMember } from "../support/people.ts";
import { openSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { dayAfterChange, randomWork } from "./random-work.ts";
import { recount } from "./recount.ts";

const SEED = Number(process.env.PORCHLIGHT_SEED ?? 21);

/** Some days, two whole weeks and some more days. */
const RANGE = { from: dayAfterChange(-9), to: dayAfterChange(9) };

async function openWorld() {
  const campaign = await openSquares();
  const staff = await newStaffMember(campaign);
  const organizer = await newOrganizer(staff, ["Story"]);
  const members = [staff, organizer];
  for (const member of members) await backdateSignUp(member, "3 years");
  const precincts = Object.values<string>(campaign.precincts);
  const ids = members.map(({ id }) => id);
  const work = await randomWork(campaign, SEED, precincts, ids);
  const fold = () => campaign.query("select public.fold_tallies(60000)");
  return { campaign, staff, organizer, fold, ...work };
}

type World = Awaited<ReturnType<typeof openWorld>>;

async function expectReport(reader, counted, scope: Scope, ground: Scope = {}) {
  const report = reportSchema.parse(await rpc(reader, "get_report", { scope }));
  const between = (from?: string, to?: string) =>
    counted.figures({ ...scope, ...ground, from, to });
  expect(report).toMatchObject({ today: counted.today, is_recounting: false });
  expect(new Date(report.week_start).getUTCDay()).toBe(1);
  expect(report.totals).toEqual({
    today: between(report.today),
    week: between(report.week_start),
    range: between(scope.from, scope.to),
    all: between(),
    undated: between(undefined, ""),
  });
  const worked = counted.within({ ...scope, ...ground }).map(({ day }) => day);
  expect(
    report.days.filter((figures) => MEASURES.some((measure) => figures[measure] !== 0)),
  ).toEqual(
    [...new Set<string>(worked)]
      .filter(Boolean)
      .sort()
      .map((day) => ({ day, ...between(day, day) })),
  );
}

async function expectCuts(reader, counted, scope: Scope, ground: Scope = {}) {
  const within = { ...scope, ...ground };
  for (const by of CUTS) {
    const { rows, total } = reportCutSchema.parse(
      await rpc(reader, "get_report_cut", { scope, by }),
    );
    expect(total).toEqual(counted.figures(within));
    const worked = counted.within(within).flatMap((row) => row[CUT_KEYS[by]]);
    expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining([...new Set(worked)]));
    for (const { id, name, counties: _, ...figures } of rows) {
      expect({ by, id, ...figures }).toEqual({
        by,
        id,
        ...counted.figures(rowScope(within, by, { id })),
      });
      expect(name === null).toBe(id === NONE);
    }
  }
}

async function expectLists({ staff }: World, counted, scope: Scope) {
  for (const measure of MEASURES) {
    const listed = await staff.campaign.query(
      "select id from private.list_members($1::text::jsonb) order by id",
      [JSON.stringify({ figure: { measure, ...scope } })],
    );
    const behind = counted.within(scope).filter((row) => row.measure === measure);
    expect(listed.map(({ id }) => id)).toEqual(
      [...new Set(behind.flatMap(({ people }) => people))].sort(),
    );
  }
}

/** While the change still waits, and again once it is folded in. */
async function expectRecount(world: World) {
  const counted = await recount(world.campaign);
  await expectReport(world.staff, counted, {});
  await world.fold();
  await expectCuts(world.staff, counted, RANGE);
  await expectReport(world.organizer, counted, {}, { county: "Story" });
  const supporters = await world.campaign.query(
    `select from private.list_members('{"support": ["1", "2"]}')`,
  );
  expect(supporters).toHaveLength(counted.figures({}).supporters);
}

describe("the report equals a recount of plain rows", () => {
  let world: World;
  const query = (text: string, values = []) => world.campaign.query(text, values);

  test("in every scope and cut, for staff and for an organizer, with some work not yet folded", async () => {
    world = await openWorld();
    await world.fold();
    await world.knock(30);
    await world.call(20);
    const { staff, organizer, campaign } = world;
    const counted = await recount(campaign);
    expect(Math.min(...Object.values(counted.figures(RANGE)))).toBeGreaterThan(3);

    const sample = counted.within({}).find(({ list_id }) => list_id[0] !== NONE);
    const narrowed = Object.values(CUT_KEYS).flatMap((key) => [
      { [key]: sample[key][0] },
      { [key]: NONE },
    ]);
    for (const scope of narrowed) await expectReport(staff, counted, scope);
    await expectCuts(organizer, counted, RANGE, { county: "Story" });
    await expectLists(world, counted, RANGE);

    await world.fold();
    for (const scope of [
      {},
      { to: dayAfterChange(0) },
      { from: dayAfterChange(0), to: dayAfterChange(0) },
      { from: dayAfterChange(2), volunteer_id: staff.id },
      { list_id: sample.list_id[0], organizer_id: organizer.id },
    ]) {
      await expectReport(staff, counted, scope);
      await expectCuts(staff, counted, scope);
    }
    await expectLists(world, counted, { county: "Story", volunteer_id: organizer.id });
  });

  test("when visits and calls are undone, and people change their minds", async () => {
    await query("delete from private.visits where id::text < '4'");
    await query("delete from private.calls where id::text < '4'");
    await query("update private.support_reports set support = 6 - support where id::text < '8'");
    await query("update private.rsvps set attendance = null where id::text < '4'");
    await expectRecount(world);
  });

  test("through links and unlinks", async () => {
    const { staff, voters, contacts, imported, guests } = world;
    const others = [...contacts.slice(0, 12), ...imported.slice(0, 6), ...guests.slice(0, 2)];
    const link = (one, other) => rpc(staff, "link_records", { one_id: one.id, other_id: other.id });
    const before = (await recount(world.campaign)).figures({});
    for (const [at, other] of others.entries()) await link(voters[at % 9], other);
    await link(guests[2], guests[3]);
    await link(guests[4], world.organizer);
    await expectRecount(world);
    expect((await recount(world.campaign)).figures({}).sign_ups).toBeLessThan(before.sign_ups);

    for (const { id } of [voters[1], contacts[2], guests[3]]) {
      await rpc(staff, "unlink_records", { record_ids: [id] });
    }
    await expectRecount(world);
  });

  test("when doors, people and events move, and records are archived, merged or gone", async () => {
    const { staff, campaign, doors, voters, contacts } = world;
    const { east, west } = campaign.precincts;
    await query("update private.doors set precinct_id = $1 where id::text < '6'", [east]);
    await query("update public.events set precinct_id = $1", [west]);
    await query("update public.activists set precinct_id = $1", [west]);
    await expectRecount(world);

    await query("update private.voters set door_id = $1 where id::text < '3'", [doors[0].id]);
    await query("update private.voters set left_at = now() where id::text > 'd'");
    await query("update public.supporter_contacts set archived_at = now() where id::text < '3'");
    await query("update private.imported_people set is_deceased = not is_deceased");
    await query(
      "update private.shifts set starts_at = starts_at - interval '20 hours' where id::text < '8'",
    );
    await expectRecount(world);

    const [kept_id, merged_id] = contacts
      .slice(12)
      .filter(({ id, archived_at, is_personal }) => id >= "3" && !archived_at && !is_personal)
      .map(({ id }) => id);
    await query("update public.supporter_contacts set supporter_id = $1 where id = any ($2)", [
      staff.id,
      [kept_id, merged_id],
    ]);
    await rpc(staff, "merge_contacts", { kept_id, merged_id });
    for (const { id } of voters.slice(2, 5)) await rpc(staff, "erase_person", { record_ids: [id] });
    await expectRecount(world);
  });

  test("when a guest who was a supporter by phone is deleted, or a door that was called from is another", async () => {
    const { campaign } = world;
    const [guest] = await query("insert into private.guests (name) values ('Gone') returning id");
    await addCall(campaign, [guest.id], { result: "canvassed", support: 1 });
    await world.fold();
    await query("delete from private.guests where id = $1", [guest.id]);
    await query(
      `with door as (insert into private.doors (street, precinct_id) values ('Oak St', $1) returning id)
      update private.turf_doors set door_id = (table door) where position < 3`,
      [campaign.precincts.west],
    );
    await expectRecount(world);
  });

  test("under another time zone or map, and when built from nothing", async () => {
    await query("update private.mail_state set time_zone = 'Pacific/Honolulu'");
    await expectRecount(world);
    await query("update public.precincts set county = 'Boone' where pctid_txt = 'middle'");
    await expectRecount(world);

    const tallies = () => query("select * from private.tallies order by 1, 2, 3, 4, 5, 6");
    const folded = await tallies();
    await query("select private.rebuild_tallies()");
    expect(await tallies()).toEqual(folded);
    await world.campaign.close();
  });
});
