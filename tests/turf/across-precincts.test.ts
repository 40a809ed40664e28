import { expect, test } from "vitest";
import { boardSchema } from "#domain/doors/board.ts";
import { readPlace, withPlace } from "#domain/doors/place.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { pinAt } from "#domain/mutations/pin-door.ts";
import { signUpAt } from "#domain/mutations/sign-up-at-door.ts";
import { releasedPhone, rowsIn } from "../releases/released-phone.ts";
import { captaincy, newCaptain } from "../support/people.ts";
import { canvassed, homesOf, newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

const idsOf = (rows) => rows.map(({ id }) => id).sort();

/** Two precincts of one town, with three doors on Elm St and two on Oak Ave, and staff's round of a list of both. */
async function newTown() {
  const west = await newCanvass(homesOf("Ada", "Bo", "Cy"));
  const east = await newCanvass(homesOf("Di", "Ed"));
  const { staff, query } = west;
  const town = `Town ${west.precinctId.slice(0, 8)}`;
  await query(
    `update private.doors
    set city = $1, street = case when precinct_id = $2 then 'Elm St' else 'Oak Ave' end
    where precinct_id in ($2, $3)`,
    [town, west.precinctId, east.precinctId],
  );
  const [listId, target_round_id] = [crypto.randomUUID(), crypto.randomUUID()];
  await query("insert into private.lists (id, name, filter) values ($1, $2, $3::text::jsonb)", [
    listId,
    town,
    JSON.stringify({ town: [town] }),
  ]);
  await rpc(staff, "save_round", { target_round_id, round_name: town, target_list_id: listId });

  const board = async (who = staff, where = {}) =>
    boardSchema.parse(await rpc(who, "get_turf_board", { target_round_id, ...where }));
  async function cut(door_ids, who = staff, where = {}) {
    const plans = [{ travel: "walking", door_ids }];
    await rpc(who, "cut_turfs", { target_round_id, plans, ...where });
    return { target_turf_id: (await board()).turfs.at(-1).id };
  }
  async function captainOfBoth() {
    const captain = await newCaptain(staff, west.precinctId);
    await rpc(staff, "appoint_captain", captaincy(captain, east.precinctId));
    return captain;
  }
  const all = [...west.doorIds, ...east.doorIds];
  return { staff, query, west, east, town, all, target_round_id, board, cut, captainOfBoth };
}

/** A turf of the whole town, on a volunteer's phone. */
async function walkTown() {
  const town = await newTown();
  const turf = await town.cut(town.all);
  await rpc(town.staff, "appoint_captain", captaincy(town.east.captain, town.west.precinctId));
  const { owner, phone } = await town.east.phoneFor(turf);
  return { ...town, turf, owner, phone, doors: await doorsOn(phone) };
}

test("a list is cut across a line, and no door is cut twice from any page", async () => {
  const { staff, west, east, town, all, board, cut } = await newTown();
  expect(idsOf((await board()).doors)).toEqual(all.toSorted());
  await cut([west.doorIds[0], ...east.doorIds]);
  await expect(cut([west.doorIds[0]], west.captain, west.here)).rejects.toThrow(/turf already/);
  await cut([west.doorIds[1]], west.captain, west.here);
  await expect(cut([west.doorIds[1], west.doorIds[2]])).rejects.toThrow(/turf already/);

  expect((await board()).turfs).toMatchObject([
    { name: `Turf 1, ${town}: Oak Ave & Elm St`, precinct_ids: [east.precinctId, west.precinctId] },
    { name: `Turf 2, ${town}: Elm St`, precinct_ids: [west.precinctId] },
  ]);
  expect(await rpc(staff, "get_turf_precincts")).toContainEqual(
    expect.objectContaining({ id: west.precinctId, turfs: 2 }),
  );
});

test("a captain gets only their own doors of a turf that crosses the line, and cannot manage it", async () => {
  const { staff, west, east, town, all, target_round_id, board, cut } = await newTown();
  const { captain } = west;
  await expect(cut(all, captain)).rejects.toThrow(/not in this round/);
  const turf = await cut(all);
  await rpc(staff, "assign_turf", { ...turf, target_user_id: east.captain.id });
  await rpc(staff, "make_turf_code", { ...turf, hours: 1 });

  for (const where of [{}, west.here, { place: { town } }]) {
    const seen = await board(captain, where);
    expect(idsOf(seen.doors)).toEqual(west.doorIds.toSorted());
    expect(seen.unplaced.to_ask).toEqual(west.doorIds.toSorted());
    expect(seen.turfs).toMatchObject([{ is_managed: false, holders: [], code: null }]);
  }
  expect(await rpc(captain, "get_round_places", { target_round_id })).toEqual([
    { county: "Turf Test", town, doors: 3 },
  ]);
  const calls = {
    assign_turf: { target_user_id: captain.id },
    unassign_turf: { target_user_id: east.captain.id },
    make_turf_code: { hours: 1 },
    withdraw_turf_code: {},
    print_turf: {},
    rename_turf: { label: "Mine" },
    end_turf: {},
  };
  for (const [name, given] of Object.entries(calls)) {
    for (const who of [captain, east.captain]) {
      await expect(rpc(who, name, { ...turf, ...given }), name).rejects.toThrow(/runs beyond/);
    }
  }
  await expect(board(captain, east.here)).rejects.toThrow(/Only staff and this precinct/);
});

test("someone who captains nothing gets no board by naming no precinct", async () => {
  const { owner, target_round_id } = await walkTown();
  const inRound = { target_round_id };
  const calls = { get_turf_board: inRound, get_round_places: inRound, cut_turfs: inRound };
  for (const [name, given] of Object.entries({ ...calls, get_rounds: {} })) {
    expect((await owner.api.rpc(name, given)).status, name).toBe(403);
  }
});

test("a captain of two precincts makes a round for both, and cuts and prints across them", async () => {
  const { west, east, all, captainOfBoth } = await newTown();
  const captain = await captainOfBoth();
  const inRound = { target_round_id: crypto.randomUUID() };
  const round = { ...inRound, ...west.here, round_name: "Both", round_criteria: {} };
  const forBoth = { ...round, other_precinct_ids: [east.precinctId] };
  await expect(rpc(west.captain, "save_round", forBoth)).rejects.toThrow(/Only staff/);
  await rpc(captain, "save_round", forBoth);
  await expect(rpc(west.captain, "save_round", round)).rejects.toThrow(/Only staff/);
  await expect(rpc(east.captain, "save_round", { ...round, ...east.inRound })).rejects.toThrow(
    /already a round with that name/,
  );

  await rpc(captain, "cut_turfs", { ...inRound, plans: [{ travel: "walking", door_ids: all }] });
  const { turfs } = await rpc(captain, "get_turf_board", { ...inRound, ...east.here });
  expect((await rpc(captain, "print_turf", { target_turf_id: turfs[0].id })).doors).toHaveLength(5);

  // A round of one precinct stays in it, whoever cuts.
  const ofWest = { target_round_id: west.inRound.target_round_id };
  const plans = [{ travel: "walking", door_ids: all }];
  await expect(rpc(captain, "cut_turfs", { ...ofWest, plans })).rejects.toThrow(
    /not in this round/,
  );
});

test("a visit counts in its door's precinct, on the boards, in the results and in the export", async () => {
  const { staff, west, east, target_round_id: round, board, phone, doors } = await walkTown();
  await knock(phone, doors[0]);
  for (const door of doors.slice(3)) await knock(phone, door, canvassed(door.people[0], 1));
  await phone.sync();

  const ofEast = await board(staff, east.here);
  expect(ofEast.tally).toMatchObject({ knocked: 2, canvassed: 2 });
  expect(idsOf(ofEast.doors.filter(({ is_here }) => is_here))).toEqual(east.doorIds.toSorted());
  expect(ofEast.turfs[0].tally.knocked).toBe(3);
  const ofWest = await board(west.captain);
  for (const { tally } of [ofWest, ofWest.turfs[0]]) {
    expect(tally).toMatchObject({ knocked: 1, canvassed: 0 });
  }
  const results = await rpc(staff, "get_door_results", { round });
  expect(Object.fromEntries(results.map((row) => [row.precinct.id, row.knocked]))).toEqual({
    [west.precinctId]: 1,
    [east.precinctId]: 2,
  });
  const { rows } = await rpc(staff, "export_visits", { round });
  const inResults = results.find(({ precinct }) => precinct.id === east.precinctId).precinct;
  expect(rows.filter(({ precinct }) => precinct === inResults.name)).toHaveLength(2);
});

test("an added door, and someone who signs up, are in the precinct of their street", async () => {
  const { query, west, east, town, turf, owner, phone, doors } = await walkTown();
  const id = crypto.randomUUID();
  const address = {
    id,
    house_number: "104",
    street: "Oak Avenue",
    unit: "",
    city: town,
    zip_code: "",
  };
  const nowhere = { precinct_id: null, longitude: null, latitude: null };
  async function precinctAfter(intent) {
    await phone.outbox.record([intent]);
    await phone.sync();
    return (await query("select precinct_id from private.doors where id = $1", [id]))[0]
      .precinct_id;
  }
  const added = addDoor.intent({ ...address, ...nowhere, turf_id: turf.target_turf_id }, "A door");
  expect(await precinctAfter(added)).toBe(east.precinctId);
  const moved = editDoor.intent(
    { ...address, door_id: id, house_number: "9", street: "Elm St" },
    "A door",
  );
  expect(await precinctAfter(moved)).toBe(west.precinctId);

  const contactId = await owner.addContact({ precinct_id: west.precinctId });
  await phone.sync();
  await phone.outbox.record([signUpAt(doors[4], null, contactId, "A lodger")]);
  await phone.sync();
  expect(await owner.storedContacts()).toMatchObject([
    { precinct_id: east.precinctId, met_precinct_id: east.precinctId },
  ]);
});

test("a pin across the line leaves a turf with its captain, and new boundaries do not", async () => {
  const { query, west, east, board, cut } = await newTown();
  const turf = await cut(west.doorIds, west.captain);
  const { phone } = await west.phoneFor(turf);
  const move = (id) =>
    query("update private.doors set precinct_id = $2 where id = $1", [id, east.precinctId]);

  await phone.outbox.record([pinAt((await doorsOn(phone))[0], { longitude: 1, latitude: 1 })]);
  await phone.sync();
  await move(west.doorIds[0]);
  expect((await rpc(west.captain, "print_turf", turf)).doors).toHaveLength(3);

  await move(west.doorIds[1]);
  await expect(rpc(west.captain, "print_turf", turf)).rejects.toThrow(/runs beyond/);
  expect(idsOf((await board(west.captain)).doors)).toEqual([west.doorIds[2]]);
  expect((await board(east.captain)).doors.map(({ is_free }) => is_free).sort()).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("a turf is renamed under its number, and a phone of 0.1.0 gets it whole", async () => {
  const { staff, turf, owner } = await walkTown();
  const old = await releasedPhone("0.1.0", staff.campaign.backend, owner.credentials);
  const read = (pages, table) =>
    rowsIn(pages, table).map((row) => old.parsers.syncedTables[table].parse(row));
  expect(read(await old.pull(), "turf_doors")).toHaveLength(5);

  for (const label of [" ", "x".repeat(61), null]) {
    await expect(rpc(staff, "rename_turf", { ...turf, label })).rejects.toThrow(/at most 60/);
  }
  await rpc(staff, "rename_turf", { ...turf, label: " By the\npark " });
  expect(read(await old.pull(), "turfs")).toMatchObject([{ name: "Turf 1, By the park" }]);
});

test("a board narrows to a county, a town or an area", async () => {
  const { staff, query, east, town, all, board } = await newTown();
  const within = async (place) => idsOf((await board(staff, { place })).doors);
  await query("update public.precincts set county = $1 where id = $2", [town, east.precinctId]);
  await query(
    "update private.doors set longitude = 2, latitude = 1, located_by = 'file' where id = any ($1)",
    [[all[0], all[4]]],
  );
  const drawn = {
    area: [
      [0, 0],
      [4, 0],
      [2, 3],
    ],
  };
  const { area } = readPlace(withPlace(new URLSearchParams(), drawn));

  expect(await within({ county: town })).toEqual(east.doorIds.toSorted());
  expect(await within({ town: town.toUpperCase() })).toEqual(all.toSorted());
  expect(await within({ town: "Nowhere" })).toEqual([]);
  expect(await within({ area })).toEqual([all[0], all[4]].sort());
  expect(await within({ area, county: town })).toEqual([all[4]]);
  for (const place of [{ area: [[0, 0]] }, { ward: "1" }, null]) {
    await expect(within(place)).rejects.toThrow(/A place has/);
  }

  await query("update private.doors set precinct_id = null where id = $1", [all[1]]);
  expect(await board()).toMatchObject({ doors: { length: 4 }, unplaced: { in_no_precinct: 1 } });
});
