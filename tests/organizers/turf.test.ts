import { beforeAll, expect, test } from "vitest";
import { saveList, type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { captaincy, deactivate, newVerifiedSupporter, type Supporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

const OUTSIDE = "That reaches outside your counties.";

let world: TwoCounties;
let turfs;
let phone;
let doors;

beforeAll(async () => {
  world = await twoCounties();
  const { campaign } = world.staff;
  turfs = {
    own: await addTurf(campaign, [["Cy"], ["Di"]], world.own.precinctId),
    other: await addTurf(campaign, [["Xi"], ["Yo"]], world.other.precinctId),
  };
  // One volunteer, who lives in neither county, walks both.
  phone = await phoneWithTurf(turfs.own);
  await assign(phone.owner, turfs.other);
  await phone.sync();
  const all = await doorsOn(phone);
  const of = ({ id }) => all.filter(({ turf_id }) => turf_id === id);
  doors = { own: of(turfs.own), other: of(turfs.other) };
  for (const [door] of [doors.own, doors.other])
    await knock(phone, door, { result: "do_not_walk" });
  await phone.sync();
});

const ask = (name: string, given = {}) => rpc(world.organizer, name, given);

async function livingIn({ precinctId }): Promise<Supporter> {
  const person = await newVerifiedSupporter();
  await person.attempt("activist.set_precinct", { precinct_id: precinctId });
  return person;
}

test("results, rounds walked and precincts with doors are their county's", async () => {
  expect(await ask("get_door_results")).toMatchObject([
    { precinct: { id: world.own.precinctId }, knocked: 1 },
  ]);
  expect(await ask("get_door_results", { round: turfs.other.round_id })).toEqual([]);
  expect(await ask("get_walked_rounds")).toMatchObject([{ id: turfs.own.round_id }]);
  expect(await ask("get_turf_precincts")).toMatchObject([{ id: world.own.precinctId, turfs: 1 }]);
  expect(await ask("get_turf_board", { target_round_id: turfs.other.round_id })).toMatchObject({
    turfs: [],
  });
});

test("another county's turf answers as one that does not exist", async () => {
  for (const target_turf_id of [turfs.other.id, crypto.randomUUID()]) {
    for (const name of ["print_turf", "end_turf"]) {
      await expect(ask(name, { target_turf_id })).rejects.toThrow(OUTSIDE);
    }
  }
  expect((await ask("print_turf", { target_turf_id: turfs.own.id })).doors).toHaveLength(2);
});

test("they read and lift Do Not Walk in their county, and leave the next one's closed", async () => {
  const [theirs] = await rpc(world.neighbor, "list_do_not_walk");
  const closed = await ask("list_do_not_walk");
  expect(closed).toMatchObject([
    { people: "Cy Sample", recorded_by: "Robin Tester", recorded_by_id: null },
  ]);

  for (const { door_id } of [theirs, ...closed]) await ask("lift_do_not_walk", { door: door_id });
  expect(await ask("list_do_not_walk")).toEqual([]);
  expect(await rpc(world.neighbor, "list_do_not_walk")).toEqual([theirs]);
});

test("they find and enlist those who live or have helped in their county, and nobody else", async () => {
  const [near, far] = [await livingIn(world.own), await livingIn(world.other)];
  const find = (search: string) => ask("find_volunteers", { target_precinct_id: null, search });
  const give = ({ id }) => ask("assign_turf", { target_turf_id: turfs.own.id, target_user_id: id });

  expect(await find(near.credentials.email.slice(0, 13))).toMatchObject([
    { email: near.credentials.email },
  ]);
  expect(await find(far.credentials.email)).toEqual([]);
  expect(await find(phone.owner.credentials.email)).toEqual([]);
  const named = await find("Robin");
  expect(named.map(({ user_id }) => user_id).sort()).toEqual(
    [near.id, phone.owner.id, world.organizer.id].sort(),
  );
  expect(named).toContainEqual(expect.objectContaining({ user_id: phone.owner.id, email: null }));

  await give(near);
  await expect(give(far)).rejects.toThrow("There is no such account.");
});

test("a round of theirs takes a list that they can see, for their own precincts", async () => {
  const { staff, neighbor, own, other, both } = world;
  const target_round_id = crypto.randomUUID();
  const save = (target_list_id: string, more = {}) =>
    ask("save_round", {
      target_round_id,
      round_name: "Fall",
      target_precinct_id: own.precinctId,
      target_list_id,
      ...more,
    });
  const campaigns = await saveList(staff, both);

  await expect(save(await saveList(neighbor, both))).rejects.toThrow("This list has been deleted.");
  await expect(save(campaigns, { target_precinct_id: null })).rejects.toThrow(OUTSIDE);
  await expect(save(campaigns, { other_precinct_ids: [other.precinctId] })).rejects.toThrow(
    OUTSIDE,
  );
  await save(campaigns);
  await save(campaigns, { round_name: "Late fall" });
  expect((await ask("get_rounds")).rounds).toContainEqual(
    expect.objectContaining({
      name: "Late fall",
      list: expect.objectContaining({ id: campaigns }),
    }),
  );

  // As a captain in the next county, they have a captain's choices there.
  await rpc(staff, "appoint_captain", captaincy(neighbor, own.precinctId));
  const there = { target_precinct_id: own.precinctId, target_list_id: campaigns };
  await expect(rpc(neighbor, "count_round", there)).rejects.toThrow(OUTSIDE);
});

test("they settle the held visits to their own doors, and the rest go on waiting", async () => {
  for (const [, door] of [doors.own, doors.other]) await knock(phone, door);
  await deactivate(world.staff, phone.owner).throwOnError();
  await phone.sync();
  const from = { volunteer_id: phone.owner.id };

  expect(await ask("get_held_visit_groups")).toMatchObject([{ visits: 1 }]);
  expect(await ask("get_waiting_for_staff")).toMatchObject([{ held_visits: 1, applications: 0 }]);
  expect(await ask("get_held_visits", { ...from, first_row: 0, row_count: 9 })).toMatchObject([
    { address: `102 Elm St, ${turfs.own.city}` },
  ]);
  expect(await ask("settle_held_visits", { ...from, accept: true, seen: 1 })).toBe(1);
  expect(await ask("get_held_visit_groups")).toEqual([]);
  expect(await rpc(world.neighbor, "get_held_visit_groups")).toMatchObject([{ visits: 1 }]);
});
