import { beforeAll, expect, test } from "vitest";
import { describeLook } from "#domain/volunteers/second-look.ts";
import { newVerifiedSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { openWorld, type World } from "./world.ts";

let world: World;

beforeAll(async () => {
  world = await openWorld();
});

const talk = (support: number) => ({ result: "canvassed", support });

async function looksAt(id: string, reader = world.staff) {
  return (await world.looks(reader)).rows.filter(({ volunteer_id }) => volunteer_id === id);
}

const findings = async (id: string) =>
  (await looksAt(id)).map((look) => describeLook(look).finding);

/** Someone new, after a walk down a new street. */
async function walked(count: number, pace: object, place = {}) {
  const id = await world.member(`V${crypto.randomUUID()}`);
  const doors = await world.street(count, place);
  return { id, doors, visits: await world.knock(id, doors, pace) };
}

function mark(reader, { volunteer_id, day, kind, extent }, seen = extent) {
  return rpc(reader, "mark_second_look", {
    target_user_id: volunteer_id,
    of_day: day,
    of_kind: kind,
    seen,
  });
}

test.each([
  ["40 doors in five minutes", 40, { every: 7 }, ["40 doors in 5 minutes"]],
  ["20 doors, seven days ago", 20, { every: 15, ago: 7 }, ["20 doors in 5 minutes"]],
  ["the same, eight days ago", 20, { every: 15, ago: 8 }, []],
  ["19 doors", 19, { every: 7 }, []],
  ["20 doors in just over five minutes", 20, { every: 16 }, []],
  ["a walk that arrived all at once, days later", 40, { ago: 5 }, []],
  ["times that sync lined up after a clock jumped", 40, { every: 0.001 }, []],
  ["a locked gate", 40, { every: 3, said: () => ({ result: "inaccessible" }) }, []],
  ["14 strong supporters and no more talks", 14, { said: () => talk(1) }, []],
  ["15", 15, { said: () => talk(1) }, ["All 15 in a row were strong supporters"]],
  [
    "all but one",
    18,
    { said: (at) => talk(at === 9 ? 3 : 1) },
    ["17 of 18 in a row were strong supporters"],
  ],
  ["all but two", 15, { said: (at) => talk(at % 7 === 3 ? 2 : 1) }, []],
])("%s", async (_, count, pace, expected) => {
  expect(await findings((await walked(count, pace)).id)).toEqual(expected);
});

test("an apartment building is one stop", async () => {
  expect(await findings((await walked(40, { every: 7 }, { isBuilding: true })).id)).toEqual([]);
});

test("a sheet that is typed in is not asked about, and a later printing excuses nothing", async () => {
  const { id, doors } = await walked(20, { every: 7, said: () => talk(1) });
  await rpc(world.staff, "print_turf", { target_turf_id: doors[0].turf_id });
  expect(await findings(id)).toHaveLength(2);
  await world.query(
    "update public.audit_log set done_at = $1 where action = 'walk_sheet_printed'",
    [world.time(2)],
  );
  expect(await findings(id)).toEqual([]);
});

test("corrections are not quick doors, and one can end a run", async () => {
  const { id, doors, visits } = await walked(20, { said: () => talk(1) });
  await world.fold();
  expect(await findings(id)).toHaveLength(1);
  await world.knock(id, doors, {
    from: 9000,
    every: 5,
    said: (at) => ({ ...talk(2), amends: [visits[at]] }),
  });
  expect(await findings(id)).toEqual([]);
});

test("known supporters, visited again, are no run", async () => {
  const { doors } = await walked(20, { ago: 30, said: () => talk(2) });
  // Enough new leaners that the day is examined.
  const { id } = await walked(14, { said: () => talk(2) });
  await world.knock(id, doors, { from: 9000, said: () => talk(1) });
  expect(await findings(id)).toEqual([]);
});

test("quick calls are asked about, and quick texts are not", async () => {
  const called_by = await world.member("Caller");
  const dial = (result: string) =>
    world.add(
      "private.calls",
      Array.from({ length: 25 }, (_, at) => ({
        number: `51555501${at + 10}`,
        result,
        called_by,
        called_at: world.time(1, at * 4),
      })),
    );
  await dial("texted");
  expect(await findings(called_by)).toEqual([]);
  await dial("no_answer");
  expect(await findings(called_by)).toEqual(["25 calls in 2 minutes"]);
  // They are in no precinct.
  expect(await looksAt(called_by, world.organizer)).toEqual([]);
});

test("a mark is shared, can be undone, and covers only what was seen", async () => {
  const { staff, organizer } = world;
  const { id } = await walked(20, { every: 7 });
  const [look] = await looksAt(id, organizer);
  const { open, total } = await world.looks();
  await mark(organizer, look);
  await mark(organizer, look);
  expect(await looksAt(id)).toMatchObject([{ looked_by: "Robin Tester" }]);
  expect(await world.looks(staff, { skip: total - 1 })).toMatchObject({
    open: open - 1,
    total,
    rows: [{ volunteer_id: id }],
  });
  await mark(staff, look, null);
  expect(await looksAt(id)).toMatchObject([{ looked_at: null }]);

  await mark(staff, look);
  await world.knock(id, await world.street(20), { from: 3600, every: 7 });
  expect(await looksAt(id)).toMatchObject([{ looked_at: null }]);
  await expect(mark(staff, look)).rejects.toThrow("More of that day's results");
});

test("an organizer has neither another county's results nor the last word on their own", async () => {
  const { organizer, precincts, knock, street } = world;
  const { id } = await walked(20, { every: 7 }, { precinct_id: precincts.east });
  expect(await looksAt(id, organizer)).toEqual([]);
  await expect(mark(organizer, (await looksAt(id))[0])).rejects.toThrow("no longer stand out");

  // Their mark would settle the quick doors in the other county too.
  await knock(id, await street(25), { from: 3600, every: 7 });
  expect(await findings(id)).toEqual(["25 doors in 3 minutes"]);
  expect(await looksAt(id, organizer)).toEqual([]);

  const visitor = await world.member("Visitor", { home: precincts.east });
  for (const walker of [visitor, organizer.id]) await knock(walker, await street(20), { every: 7 });
  expect(await looksAt(visitor, organizer)).toMatchObject([{ name: "Visitor", person: null }]);
  const [own] = await looksAt(organizer.id, organizer);
  expect(own.may_mark).toBe(false);
  await expect(mark(organizer, own)).rejects.toThrow("Someone else must look");
});

test("a mark is in its volunteer's exports, and goes with them", async () => {
  const { staff, query } = world;
  const volunteer = await newVerifiedSupporter(staff.campaign);
  await world.knock(volunteer.id, await world.street(20), { every: 7 });
  const [look] = await looksAt(volunteer.id);
  await expect(mark(volunteer, look)).rejects.toMatchObject({ code: "PT403" });
  await mark(staff, look);

  const marks = { second_looks: [{ day: world.day(1), kind: "quick_doors" }] };
  expect(await rpc(volunteer, "export_my_data")).toMatchObject(marks);
  expect(await rpc(staff, "export_person", { record_id: volunteer.id })).toMatchObject(marks);
  await rpc(staff, "erase_person", { record_ids: [volunteer.id] });
  expect(
    await query("select from private.second_looks where volunteer_id = $1", [volunteer.id]),
  ).toEqual([]);
});
