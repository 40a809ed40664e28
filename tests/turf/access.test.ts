import { expect, test } from "vitest";
import {
  apiClient,
  captaincy,
  deactivate,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

const SYNCED = ["turfs", "turf_doors", "visits"];

test("every call serves its captain, and refuses visitors, volunteers and other captains", async () => {
  const { staff, captain, precinctId, here, inRound, doorIds, cut, phoneFor } = await newCanvass(
    homesOf("Ada", "Bo"),
  );
  const turf = await cut([doorIds[0]]);
  const { owner } = await phoneFor(turf);
  const calls = Object.entries({
    get_rounds: here,
    count_round: { ...here, criteria: {} },
    save_round: { ...inRound, round_name: "Renamed", round_criteria: {} },
    get_turf_board: inRound,
    cut_turfs: { ...inRound, plans: [{ travel: "driving", door_ids: [doorIds[1]] }] },
    find_volunteers: { ...here, search: "" },
    assign_turf: { ...turf, target_user_id: captain.id },
    make_turf_code: { ...turf, hours: 1 },
    withdraw_turf_code: turf,
    print_turf: turf,
    rename_turf: { ...turf, label: "By the park" },
    unassign_turf: { ...turf, target_user_id: owner.id },
    end_turf: turf,
  });
  const former = await newVerifiedSupporter();
  await rpc(staff, "appoint_captain", captaincy(former, precinctId));
  await rpc(staff, "revoke_captain", captaincy(former, precinctId));
  const visitor = await apiClient(staff.campaign);
  const others = {
    volunteer: owner,
    "another captain": (await newCanvass([])).captain,
    "a former captain": former,
  };

  for (const [name, given] of calls) {
    expect((await visitor.rpc(name, given)).error?.code, name).toBe("42501");
    for (const [who, { api }] of Object.entries(others)) {
      expect((await api.rpc(name, given)).error?.code, `${name}, ${who}`).toBe("PT403");
    }
    expect((await captain.api.rpc(name, given)).error, name).toBeNull();
  }
  expect((await captain.api.rpc("get_turf_precincts")).status).toBe(403);
  expect(await rpc(staff, "get_turf_precincts")).toContainEqual(
    expect.objectContaining({ id: precinctId, doors: 2, turfs: 1 }),
  );
});

test("a volunteer reads the voters of the turf that they hold, and no others", async () => {
  const { captain, doorIds, cut, phoneFor, inRound } = await newCanvass(
    homesOf("Mine", "Theirs", "Uncut"),
  );
  const { owner } = await phoneFor(await cut([doorIds[0]]));
  const other = await phoneFor(await cut([doorIds[1]]));
  await knock(other.phone, (await doorsOn(other.phone))[0], { note: "Theirs has a dog" });
  await other.phone.sync();
  const namesIn = (answer) => JSON.stringify(answer).match(/Mine|Theirs|Uncut/g);

  expect(namesIn(await rpc(owner, "sync_pull", { tables: SYNCED }))).toEqual(["Mine"]);
  // Nor does a captain get names but by holding a turf or printing it, which are both logged.
  expect(namesIn(await rpc(captain, "sync_pull", { tables: SYNCED }))).toBeNull();
  expect(namesIn(await rpc(captain, "get_turf_board", inRound))).toBeNull();
});

test.for(["unassign_turf", "end_turf"])(
  "after %s a phone gives the turf up, and its visits arrive",
  async (call) => {
    const { captain, cut, board, phoneFor } = await newCanvass(homesOf("Ada", "Bo"));
    const turf = await cut();
    const { owner, phone } = await phoneFor(turf);
    const held = () => Promise.all(SYNCED.map((table) => phone.db.table(table).count()));
    await knock(phone, (await doorsOn(phone))[0]);
    expect(await held()).toEqual([1, 2, 1]);

    await rpc(captain, call, call === "end_turf" ? turf : { ...turf, target_user_id: owner.id });
    await phone.sync();
    expect(await held()).toEqual([0, 0, 0]);
    const { tally, turfs } = await board();
    expect(tally.visits).toBe(1);
    expect(turfs.flatMap(({ holders }) => holders)).toEqual([]);
  },
);

test("a turf goes to several volunteers, once each, but no unverified or deactivated one", async () => {
  const { staff, captain, cut, board, phoneFor } = await newCanvass(homesOf("Ada"));
  const turf = await cut();
  const assign = ({ id }) => rpc(captain, "assign_turf", { ...turf, target_user_id: id });
  const pair = [(await phoneFor(turf)).owner, (await phoneFor(turf)).owner];
  await assign(pair[0]);
  const gone = await newVerifiedSupporter();
  await deactivate(staff, gone);

  await expect(assign(await newSupporter())).rejects.toThrow(/must verify/);
  await expect(assign(gone)).rejects.toThrow(/deactivated/);
  await expect(assign({ id: crypto.randomUUID() })).rejects.toThrow(/no such account/);
  expect((await board()).turfs[0].holders.map(({ user_id }) => user_id)).toEqual(
    pair.map(({ id }) => id),
  );
  expect(await logged({ ...staff, id: captain.id }, "turf_assigned")).toHaveLength(2);
});

test("a captain finds neighbours by name, and anyone else only by a whole e-mail address", async () => {
  const { staff, captain, here, precinctId } = await newCanvass([]);
  const [neighbour, stranger] = [await newVerifiedSupporter(), await newVerifiedSupporter()];
  await neighbour.attempt("activist.set_precinct", { precinct_id: precinctId });
  const { email } = stranger.credentials;
  const find = (search, who = captain) => rpc(who, "find_volunteers", { ...here, search });

  for (const search of ["", "tester ROB"]) {
    const found = (await find(search)).map((person) => [person.user_id, person.email]);
    expect(found.sort()).toEqual(
      [
        [captain.id, null],
        [neighbour.id, null],
      ].sort(),
    );
  }
  expect(await find(email.slice(0, 13))).toEqual([]);
  expect(await find(neighbour.credentials.email.slice(0, 13))).toEqual([]);
  expect(await find(` ${email.toUpperCase()} `)).toMatchObject([{ user_id: stranger.id, email }]);
  expect(await find(email.slice(0, 13), staff)).toMatchObject([{ user_id: stranger.id }]);
});
