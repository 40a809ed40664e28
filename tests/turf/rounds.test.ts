import { expect, test } from "vitest";
import { layOutWalk } from "#domain/doors/walk.ts";
import { listsToOffer } from "#domain/lists/saved-list.ts";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { canvassed, homesOf, newCanvass } from "../support/rounds.ts";
import { settingClaims } from "../support/sessions.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

async function counted({ captain, here }, criteria = {}) {
  const [{ people, doors }] = await rpc(captain, "count_round", { ...here, criteria });
  return `${people} at ${doors}`;
}

async function walked(homes) {
  const canvass = await newCanvass(homes);
  const volunteer = await canvass.phoneFor(await canvass.cut());
  return { ...canvass, ...volunteer, doors: await doorsOn(volunteer.phone) };
}

test("a person must match one choice of every list, by party and by tag", async () => {
  const canvass = await newCanvass([
    [
      { party: "Democrat", tags: ["farm", "vet"] },
      { party: "Republican", tags: ["farm"] },
    ],
    [{ party: "No Party" }],
    [{}],
  ]);
  expect(await counted(canvass)).toBe("4 at 3");
  expect(await counted(canvass, { parties: [], tags: [] })).toBe("4 at 3");
  expect(await counted(canvass, { parties: ["Democrat", "No Party"] })).toBe("2 at 2");
  expect(await counted(canvass, { parties: ["none"] })).toBe("1 at 1");
  expect(await counted(canvass, { tags: ["farm", "nurse"] })).toBe("2 at 1");
  expect(await counted(canvass, { parties: ["Republican"], tags: ["vet"] })).toBe("0 at 0");
  expect((await rpc(canvass.captain, "get_rounds", canvass.here)).tags).toEqual(["farm", "vet"]);
});

test("a precinct whose doors have all gone next door still shows its turf", async () => {
  const canvass = await newCanvass(homesOf("Ada"));
  await canvass.cut();
  await canvass.query("update private.doors set precinct_id = null where precinct_id = $1", [
    canvass.precinctId,
  ]);

  expect(await rpc(canvass.captain, "get_rounds", canvass.here)).toMatchObject({ has_doors: true });
  expect((await canvass.board()).turfs).toMatchObject([{ doors: [{ state: "waiting" }] }]);
});

test("a talk with someone else leaves the people on the list still to be visited", async () => {
  const canvass = await walked(homesOf("Ada", "Bo"));
  await knock(canvass.phone, canvass.doors[0], { result: "canvassed", support: 1 });
  await canvass.phone.sync();

  expect(await counted(canvass, { results: ["none"] })).toBe("2 at 2");
});

test("a round picks by the latest support, and the last result of a person or their door", async () => {
  const canvass = await walked(homesOf("Ada", "Bo", "Cy"));
  const { phone, doors } = canvass;
  for (const fields of [canvassed(doors[0].people[0], 3), canvassed(doors[0].people[0], 1), {}]) {
    await knock(phone, doors[0], fields);
    await phone.sync();
  }
  await knock(phone, doors[1], { voter_id: doors[1].people[0].id, result: "come_back" });
  await phone.sync();

  expect(await counted(canvass, { support: ["1"] })).toBe("1 at 1");
  expect(await counted(canvass, { support: ["3"] })).toBe("0 at 0");
  expect(await counted(canvass, { support: ["none"] })).toBe("2 at 2");
  expect(await counted(canvass, { results: ["canvassed"] })).toBe("0 at 0");
  expect(await counted(canvass, { results: ["not_home", "come_back"] })).toBe("2 at 2");
  expect(await counted(canvass, { results: ["none"] })).toBe("1 at 1");
});

test("people who have voted, left, moved or died, and Do Not Walk doors, are left out", async () => {
  const canvass = await walked([
    ...homesOf("Moved", "Died"),
    [{}, {}],
    [{}, { ballot: "returned" }, { first_name: "Left" }],
  ]);
  const { phone, doors, doorIds, query } = canvass;
  await query(
    "update private.voters set left_at = now() where first_name = 'Left' and door_id = $1",
    [doorIds[3]],
  );
  for (const [at, result] of ["moved", "deceased", "do_not_walk"].entries()) {
    await knock(phone, doors[at], { voter_id: doors[at].people[0].id, result });
  }
  await phone.sync();
  await knock(phone, doors[0]);
  await phone.sync();
  expect(await counted(canvass)).toBe("1 at 1");
  const next = await canvass.newRound();
  expect((await next.board()).doors.map(({ id }) => id)).toEqual([doorIds[3]]);

  // The list catches up with the one who moved.
  await query("update private.voters set door_id = $1 where door_id = any ($2)", [
    doorIds[3],
    doorIds.slice(0, 2),
  ]);
  expect(await counted(canvass)).toBe("2 at 1");
});

test("Moved for the whole door leaves out those who were listed there, and not a newcomer", async () => {
  const canvass = await walked([[{}, {}]]);
  await knock(canvass.phone, canvass.doors[0], { result: "moved" });
  await canvass.phone.sync();
  expect(await counted(canvass)).toBe("0 at 0");

  const newcomer =
    "insert into private.voters (door_id, first_name, last_name) values ($1, 'New', 'Sample')";
  await canvass.query(newcomer, canvass.doorIds);
  expect(await counted(canvass)).toBe("1 at 1");
});

test("a door that a volunteer added can be cut in the next round, with no voter list", async () => {
  const canvass = await newCanvass([]);
  const address = {
    house_number: "9",
    street: "Oak St",
    unit: "",
    city: canvass.precinctId,
    zip_code: "",
  };
  const id = crypto.randomUUID();
  await canvass.captain.attempt("door.add", { id, ...address, precinct_id: canvass.precinctId });

  expect(await counted(canvass)).toBe("0 at 1");
  expect(await counted(canvass, { parties: ["Democrat"] })).toBe("0 at 0");
  const { phone } = await canvass.phoneFor(await canvass.cut([id]));
  expect(layOutWalk(await doorsOn(phone), [], new Set())).toMatchObject([{ state: "waiting" }]);
  expect((await canvass.board()).doors).toMatchObject([{ id, state: "waiting" }]);

  expect(await counted(canvass, { parties: ["none"], support: ["none"] })).toBe("0 at 1");
  await knock(phone, (await doorsOn(phone))[0], { result: "canvassed", support: 2 });
  await phone.sync();
  expect(await counted(canvass, { support: ["2"], results: ["canvassed"] })).toBe("0 at 1");
  expect(await counted(canvass, { support: ["none"] })).toBe("0 at 0");
});

async function newList(staff, filter) {
  const list_id = crypto.randomUUID();
  await rpc(staff, "save_list", { list_id, name: list_id, filter });
  return list_id;
}

const roundOf = async (who, { target_precinct_id, target_round_id }) =>
  (await rpc(who, "get_rounds", { target_precinct_id })).rounds.find(
    ({ id }) => id === target_round_id,
  );

test("a round of a list has those who can be walked, and a captain can only cut it", async () => {
  const green = { party: "Green" };
  const canvass = await newCanvass([[green, {}], [{ ...green, ballot: "returned" }], [{}]]);
  const { staff, captain, here, inRound, doorIds, query } = canvass;
  const list_id = await newList(staff, { party: ["Green"] });
  const round = { ...inRound, round_name: inRound.target_round_id };
  const ofList = { target_list_id: list_id };
  const status = async (name, given) => (await captain.api.rpc(name, given)).status;
  expect(await status("count_round", { ...here, ...ofList })).toBe(403);
  expect(await status("save_round", { ...round, ...ofList })).toBe(403);
  expect(await status("count_round", { ...here, criteria: { in_list: list_id } })).toBe(400);

  await rpc(staff, "save_round", { ...round, ...ofList });
  expect(await rpc(staff, "count_round", { ...here, ...ofList })).toEqual([
    { doors: 1, people: 1 },
  ]);
  expect(await roundOf(staff, inRound)).toMatchObject({ is_simple: false, list: { id: list_id } });
  // 0.1.0's app refuses criteria that are null.
  const { criteria, list } = await roundOf(captain, inRound);
  expect([criteria, list]).toEqual([{}, null]);
  expect(await status("save_round", { ...round, round_criteria: {} })).toBe(403);
  await expect(rpc(staff, "delete_list", { list_id })).rejects.toThrow("used by the round");

  await rpc(staff, "freeze_list", { list_id, edition: 0 });
  await query("update private.voters set party = 'Green' where door_id = $1", [doorIds[2]]);
  expect((await canvass.board()).doors.map(({ id }) => id)).toEqual([doorIds[0]]);
  await expect(canvass.cut([doorIds[2]])).rejects.toThrow("not in this round");
  await canvass.cut([doorIds[0]]);
});

test("a captain's round is a list of its precinct, and reaches no list of staff's", async () => {
  const { staff, captain, here } = await newCanvass([[{ party: "Green" }, {}]]);
  const filter = { sex: ["F"] };
  const staffs = await newList(staff, filter);
  const inRound = { ...here, target_round_id: staffs };
  const round = { ...inRound, round_name: "Greens", round_criteria: { parties: ["Green"] } };
  await rpc(captain, "save_round", round);

  const { list } = await roundOf(staff, inRound);
  const stored = async (wanted) => (await rpc(staff, "get_lists")).find(({ id }) => id === wanted);
  expect((await stored(staffs)).filter).toEqual(filter);
  expect(list.name).toMatch(/^Round: Greens, /);
  expect((await rpc(staff, "count_list", { filter: { in_list: list.id } })).people).toBe(1);

  const offered = async () => listsToOffer(await rpc(staff, "get_lists")).map(({ id }) => id);
  expect(await offered()).toContain(staffs);
  expect(await offered()).not.toContain(list.id);

  // It goes when a saved list takes its place, and comes back with the choices.
  await rpc(staff, "save_round", { ...inRound, round_name: "Greens", target_list_id: staffs });
  expect(await stored(list.id)).toBeUndefined();
  await rpc(staff, "save_round", round);

  // Once staff give it other conditions, it is theirs.
  const seen = await stored(list.id);
  await rpc(staff, "save_list", { list_id: list.id, name: list.name, filter, seen });
  expect(await offered()).toContain(list.id);
  expect((await roundOf(captain, inRound)).is_simple).toBe(false);
  expect((await captain.api.rpc("save_round", round)).status).toBe(403);
  await expect(rpc(staff, "save_round", round)).rejects.toThrow("changed under Lists");
});

test("a captain's round is the precinct's own, and only staff make or change one for all", async () => {
  const [{ staff, captain, here, inRound }, other] = [await newCanvass([]), await newCanvass([])];
  const fields = () => ({ round_name: crypto.randomUUID(), round_criteria: {} });
  const forAll = { target_round_id: crypto.randomUUID(), ...fields() };
  expect((await captain.api.rpc("save_round", forAll)).status).toBe(403);
  await rpc(staff, "save_round", forAll);

  const ids = (await rpc(other.captain, "get_rounds", other.here)).rounds.map(({ id }) => id);
  expect(ids).toContain(forAll.target_round_id);
  expect(ids).not.toContain(inRound.target_round_id);
  for (const { target_round_id } of [forAll, other.inRound]) {
    expect(
      (await captain.api.rpc("save_round", { ...here, target_round_id, ...fields() })).status,
    ).toBe(403);
  }
  expect((await captain.api.rpc("get_turf_board", { ...other.inRound, ...here })).status).toBe(404);
});

test("saving a round twice keeps one, and a bad name or criteria are refused with a cause", async () => {
  const { captain, here, inRound } = await newCanvass([]);
  const round = { ...inRound, round_name: "Lit drop", round_criteria: { tags: ["farm"] } };
  await rpc(captain, "save_round", round);
  const { rounds } = await rpc(captain, "get_rounds", here);
  expect(rounds.filter(({ precinct_id }) => precinct_id)).toMatchObject([
    { name: "Lit drop", criteria: { tags: ["farm"] } },
  ]);

  const save = (fields) => rpc(captain, "save_round", { ...round, ...fields });
  await expect(
    save({ target_round_id: crypto.randomUUID(), round_name: "LIT DROP" }),
  ).rejects.toThrow(/already/);
  for (const round_name of [" ", "x".repeat(61), null])
    await expect(save({ round_name })).rejects.toThrow(/name/);
  for (const round_criteria of [
    { age: [] },
    { tags: "farm" },
    { support: [1] },
    { tags: [["farm"]] },
  ]) {
    await expect(save({ round_criteria })).rejects.toThrow(/picks by lists/);
  }
});

const named = (round_name: string) => ({
  target_round_id: crypto.randomUUID(),
  round_name,
  round_criteria: {},
});

test("no precinct is offered one name twice, but two precincts may share one", async () => {
  const [{ staff, captain, here }, other] = [await newCanvass([]), await newCanvass([])];
  const name = `Lit drop ${crypto.randomUUID()}`;
  await rpc(captain, "save_round", { ...here, ...named(name) });
  await rpc(other.captain, "save_round", { ...other.here, ...named(name) });

  const spaced = named(` ${name.replace(" ", "  ")}`);
  await expect(rpc(captain, "save_round", { ...here, ...spaced })).rejects.toThrow(/already/);
  await expect(rpc(staff, "save_round", named(name))).rejects.toThrow(/already/);
});

test("a round that shares its name already can still be changed", async () => {
  const { captain, query, precinctId, inRound } = await newCanvass([]);
  const round_name = inRound.target_round_id;
  await query("insert into private.rounds (name, precinct_id) values ($1, $2)", [
    round_name,
    precinctId,
  ]);
  await rpc(captain, "save_round", { ...inRound, round_name, round_criteria: { tags: ["farm"] } });

  const { rounds } = await rpc(captain, "get_rounds", { target_precinct_id: precinctId });
  expect(rounds.find(({ id }) => id === round_name).criteria).toEqual({ tags: ["farm"] });
});

test("of two who save one name at once, the second is refused", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const { captain, query, here, precinctId } = await newCanvass([], campaign);

  const first = await beginTransaction(campaign.databaseUrl);
  await first.query(settingClaims(captain));
  await first.query("select public.save_round(gen_random_uuid(), 'Fall', '{}', $1)", [precinctId]);
  const second = captain.api
    .rpc("save_round", { ...here, ...named("Fall") })
    .then(({ status }) => status);
  const waiting = () =>
    query(
      "select pid from pg_stat_activity where datname = current_database() and wait_event = 'advisory'",
    );
  await expect.poll(waiting).toHaveLength(1);
  await first.commit();

  expect(await second).toBe(409);
});
