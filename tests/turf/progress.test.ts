import { expect, test } from "vitest";
import { describeEntry } from "#domain/accounts/audit-log.ts";
import { doorsToKnock } from "#domain/doors/board.ts";
import { walkSheetSchema } from "#domain/doors/walk-sheet.ts";
import { canvassed, homesOf, newCanvass } from "../support/rounds.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

test("two volunteers' visits all count, and a door or person that they share counts once", async () => {
  const { cut, board, phoneFor } = await newCanvass([[{}, {}], [{}], [{}], [{}]]);
  const turf = await cut();
  const [{ phone: first }, { phone: second }] = [await phoneFor(turf), await phoneFor(turf)];
  const [shared, missed, alone] = await doorsOn(first);
  await knock(first, shared, canvassed(shared.people[0], 3));
  await knock(first, shared, canvassed(shared.people[1], 5));
  await knock(first, missed);
  await first.sync();
  await knock(second, shared, canvassed(shared.people[0], 1));
  await knock(second, shared, canvassed(shared.people[1], null));
  await knock(second, missed);
  await knock(second, alone, canvassed(alone.people[0], 1));
  await second.sync();

  const { tally, turfs } = await board();
  expect(tally).toMatchObject({ visits: 7, knocked: 3, canvassed: 3, support: [2, 0, 0, 0, 1] });
  expect(Math.abs(Date.parse(tally.last_visit_at) - Date.now())).toBeLessThan(60_000);
  expect(turfs[0].tally).toEqual(tally);
  expect(turfs[0].doors.map(({ state }) => state)).toEqual([
    "canvassed",
    "knocked",
    "canvassed",
    "waiting",
  ]);
});

test("a visit counts in its own turf and round, and follows its door into a new cut", async () => {
  const { captain, doorIds, cut, board, newRound, phoneFor } = await newCanvass(
    homesOf("Ada", "Bo"),
  );
  const turf = await cut([doorIds[0]]);
  await cut([doorIds[1]]);
  const { phone } = await phoneFor(turf);
  await knock(phone, (await doorsOn(phone))[0]);
  await phone.sync();
  const knocked = ({ tally, turfs }) => [tally.knocked, ...turfs.map((each) => each.tally.knocked)];
  expect(knocked(await board())).toEqual([1, 1, 0]);

  const next = await newRound();
  await next.cut();
  expect(knocked(await next.board())).toEqual([0, 0]);

  await rpc(captain, "end_turf", turf);
  expect((await board()).doors).toContainEqual(
    expect.objectContaining({ is_free: true, is_knocked: true }),
  );
  await cut([doorIds[0]]);
  expect(knocked(await board())).toEqual([1, 0, 1]);
});

test("a door that two volunteers both add is one door, on the map and on paper", async () => {
  const { captain, precinctId, cut, board, phoneFor } = await newCanvass(homesOf("Ada"));
  const turf = await cut();
  for (const street of ["Oak St", "oak street"]) {
    const { owner } = await phoneFor(turf);
    const door = {
      id: crypto.randomUUID(),
      house_number: "9",
      street,
      unit: "",
      city: precinctId,
      zip_code: "",
    };
    await owner.attempt("door.add", { ...door, turf_id: turf.target_turf_id });
    await owner.attempt("visit.record", {
      id: crypto.randomUUID(),
      turf_door_id: door.id,
      result: "canvassed",
    });
  }
  const [{ tally, doors }] = (await board()).turfs;
  expect(tally).toMatchObject({ visits: 2, knocked: 1, canvassed: 1 });
  expect(doorsToKnock(doors)).toBe(2);
  expect((await rpc(captain, "print_turf", turf)).doors).toHaveLength(2);
});

test("a door whose people have all voted is no longer to be knocked", async () => {
  const { query, doorIds, cut, board } = await newCanvass(homesOf("Ada", "Bo"));
  await cut();
  await query("update private.voters set ballot = 'returned' where door_id = $1", [doorIds[0]]);
  expect(doorsToKnock((await board()).turfs[0].doors)).toBe(1);
});

test("a walk sheet is logged, in route order, and names nobody who voted or is closed", async () => {
  const canvass = await newCanvass(homesOf("Ada", "Closed", "Voted", "Di"));
  const { staff, captain, query, doorIds } = canvass;
  const turf = await canvass.cut([...doorIds].reverse());
  const { phone } = await canvass.phoneFor(turf);
  const [di, , closed] = await doorsOn(phone);
  await knock(phone, di);
  await knock(phone, closed, { result: "do_not_walk" });
  await phone.sync();
  await query("update private.voters set ballot = 'returned' where door_id = $1", [doorIds[2]]);

  expect(walkSheetSchema.parse(await rpc(captain, "print_turf", turf)).doors).toMatchObject([
    { house_number: "106", people: [{ name: "Di Sample", last_result: "not_home" }] },
    { house_number: "102", people: [], is_do_not_walk: true },
    { house_number: "100", people: [{ name: "Ada Sample", last_result: "none" }] },
  ]);
  const [details] = await logged({ ...staff, id: captain.id }, "walk_sheet_printed");
  expect(
    describeEntry({ action: "walk_sheet_printed", details, names: { precinct_id: "Ward 1" } }).what,
  ).toMatch(/^printed the walk sheet of Turf 1, .*: Elm St in Ward 1, with 3 doors$/);
});
