import { beforeAll, expect, test } from "vitest";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { newCaptain, newSupporter, type Supporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let world: TwoCounties;
let insider: Supporter;
let outsider: Supporter;

/** Someone who lives in a precinct, and has met this many people there. */
async function resident({ precinctId }, contacts: number) {
  const person = await newSupporter();
  await person.attempt("activist.set_precinct", { precinct_id: precinctId });
  for (let count = 0; count < contacts; count++) {
    const contact_email = `${crypto.randomUUID()}@example.com`;
    await person.addContact({ contact_email, precinct_id: precinctId });
  }
  return person;
}

beforeAll(async () => {
  world = await twoCounties();
  insider = await resident(world.own, 2);
  outsider = await resident(world.other, 3);
});

const ask = (name: string, given = {}) => rpc(world.organizer, name, given);

test("an organizer's totals count their county alone", async () => {
  expect(await ask("get_precinct_organizing_summary")).toMatchObject([
    {
      active_activists: 1,
      staff_members: 0,
      recent_signups: 1,
      total_precincts: 1,
      total_contacts: 2,
    },
  ]);
  const day_starts = [new Date(Date.now() - 3_600_000)];
  expect(await ask("get_signups_by_day", { day_starts })).toMatchObject([
    { members: 1, contacts: 2 },
  ]);
});

test("their tables name no precinct, volunteer or contact outside it", async () => {
  const own = [{ precinct_id: world.own.precinctId }];
  expect(await ask("get_precinct_organizing_stats")).toMatchObject(own);
  expect(await ask("get_top_precincts_performance")).toMatchObject(own);
  await insider.addContact();
  expect(await ask("get_top_activists_performance")).toMatchObject([
    { user_id: insider.id, contacts_added: 2 },
  ]);
  expect(
    await ask("get_contacts_by_precinct", { target_precinct_ids: world.both.precinct }),
  ).toMatchObject([...own, ...own]);
  expect(await rpc(world.neighbor, "get_top_activists_performance")).toMatchObject([
    { user_id: outsider.id },
  ]);
});

test("a captain who lives elsewhere is named, with no way to their page", async () => {
  await newCaptain(world.staff, world.own.precinctId);
  expect(await ask("get_precinct_organizing_stats")).toMatchObject([
    { precinct_manager: "Robin Tester", captains: [] },
  ]);
});
