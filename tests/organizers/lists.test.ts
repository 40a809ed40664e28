import { beforeAll, expect, test } from "vitest";
import { firstNames, saveList, type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { rpc } from "../support/staff-calls.ts";

const EVERYONE = { all: [] };

let counties: TwoCounties;

beforeAll(async () => {
  counties = await twoCounties();
});

async function freeze(person, list_id: string) {
  while (!(await rpc(person, "freeze_list", { list_id, edition: 0 })).is_done);
}

test("no filter of an organizer's reaches outside their county", async () => {
  const { staff, organizer, own, other, both } = counties;
  const [live, frozen] = [await saveList(staff, both), await saveList(staff, both)];
  await freeze(staff, frozen);

  for (const filter of [
    EVERYONE,
    { in_list: live },
    { in_list: frozen },
    { not: { party: ["Green"] } },
    { any: [{ county: [other.county] }, both] },
  ]) {
    expect(await firstNames(organizer, filter)).toEqual(["Ada", "Bo"]);
  }
  expect(await firstNames(organizer, { not: { precinct: [own.precinctId] } })).toEqual([]);
  expect(await rpc(organizer, "count_list", { filter: EVERYONE })).toMatchObject({ people: 2 });
  const { precinct } = await rpc(organizer, "get_list_breakdown", { filter: EVERYONE });
  expect(precinct).toEqual({ [own.precinctId]: 2 });
  await expect(firstNames(organizer, { confined: both, counties: null })).rejects.toThrow(
    "one key",
  );
  expect(await firstNames(staff, { in_list: frozen })).toEqual(["Ada", "Bo", "Zed"]);
});

test("their list keeps to its county whoever reads or freezes it, and loses whoever moves out", async () => {
  const { staff, organizer, own, other, both, query } = counties;
  const in_list = await saveList(organizer, EVERYONE);
  expect(await firstNames(staff, { in_list })).toEqual(["Ada", "Bo"]);
  expect(await firstNames(staff, { all: [both, { not: { in_list } }] })).toEqual(["Zed"]);

  await freeze(staff, in_list);
  expect(
    await query("select from private.frozen_members where list_id = $1", [in_list]),
  ).toHaveLength(2);
  const move = "update private.doors set precinct_id = $2 where id = $1";
  await query(move, [own.voters.Bo.door_id, other.precinctId]);
  expect(await firstNames(staff, { in_list })).toEqual(["Ada"]);
  await query(move, [own.voters.Bo.door_id, own.precinctId]);
});

test("another county's list is as one that does not exist, and its name is free", async () => {
  const { staff, organizer, neighbor } = counties;
  const name = crypto.randomUUID();
  const theirs = await saveList(neighbor, EVERYONE, name);
  const answersAbout = (list_id: string) =>
    Promise.all(
      Object.entries({
        count_list: { filter: { not: { in_list: list_id } } },
        save_list: { list_id, name: "Mine", filter: EVERYONE, seen: { name } },
        freeze_list: { list_id, edition: 0 },
        unfreeze_list: { list_id },
        tag_list: { list_id, tag: "mine" },
        delete_list: { list_id },
      }).map(async ([call, given]) => (await organizer.api.rpc(call, given)).error?.message),
    );

  expect(await answersAbout(theirs)).toEqual(await answersAbout(crypto.randomUUID()));
  const mine = await saveList(organizer, EVERYONE, name);
  const named = async (reader) =>
    (await rpc(reader, "get_lists")).filter((list) => list.name === name).map(({ id }) => id);
  expect(await named(organizer)).toEqual([mine]);
  expect(await named(staff)).toHaveLength(2);
});

test("they use the campaign's list without changing it, and tag only their own people", async () => {
  const { staff, organizer, both } = counties;
  const list_id = await saveList(staff, both);
  for (const [call, given] of Object.entries({
    save_list: { name: "Mine", filter: EVERYONE, seen: { filter: both } },
    freeze_list: { edition: 0 },
    delete_list: {},
  })) {
    await expect(rpc(organizer, call, { list_id, ...given })).rejects.toThrow(
      "not yours to change",
    );
  }

  const tag = crypto.randomUUID();
  await rpc(organizer, "tag_list", { list_id, tag });
  expect(await firstNames(staff, { tag: [tag] })).toEqual(["Ada", "Bo"]);
});

test("the voter list's values are those of their county", async () => {
  const { organizer, own } = counties;
  const values = (field: string) =>
    rpc(organizer, "get_voter_values", { field, column_name: "Pet" });
  expect(await values("town")).toEqual([own.county]);
  expect(await values("column")).toEqual(["Ada", "Bo"]);
});

test("the builder offers nothing of another county, not even a round's own list", async () => {
  const { staff, organizer, neighbor, own, other, query } = counties;
  const [{ id: event }] = await query(
    `insert into public.events (event_type, location, precinct_id, starts_on, ends_on)
    values ('Rally', 'Park', $1, current_date, current_date) returning id`,
    [other.precinctId],
  );
  await rpc(staff, "tag_list", { list_id: await saveList(neighbor, EVERYONE), tag: "next door" });
  const round_name = crypto.randomUUID();
  const round = { target_round_id: round_name, round_name, round_criteria: {} };
  await rpc(staff, "save_round", { ...round, target_precinct_id: other.precinctId });
  const offered = async (reader) =>
    JSON.stringify([await rpc(reader, "get_list_choices"), await rpc(reader, "get_lists")]);

  const [mine, theirs] = [await offered(organizer), await offered(neighbor)];
  for (const word of [other.county, event, "next door", round_name]) {
    expect([word, mine.includes(word), theirs.includes(word)]).toEqual([word, false, true]);
  }
  expect(mine).toContain(own.precinctId);
});
