import { beforeAll, expect, test } from "vitest";
import { askOnTheWeb, errandsTo, giveRoute } from "../support/errands.ts";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { expectUnknown, newResident } from "../support/neighbors.ts";
import type { Supporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let world: TwoCounties;
let [organizer, driver]: Supporter[] = [];
let [near, far, farAddress]: string[] = [];

beforeAll(async () => {
  world = await twoCounties();
  const { own, other, staff, neighbor } = world;
  organizer = world.organizer;
  driver = await newResident(world, own.precinctId);
  farAddress = `100 Zed St, ${other.county}`;
  // The sign is for a door in the county, and its sender lives in the next.
  const request = await askOnTheWeb(staff.campaign, { address: `100 Ada St, ${own.county}` });
  await rpc(staff, "link_records", { one_id: request, other_id: other.voters.Zed.id });
  await askOnTheWeb(staff.campaign, { address: farAddress });
  [[{ id: near }], [{ id: far }]] = [await errandsTo(organizer), await errandsTo(neighbor)];
});

const ask = (name: string, given = {}) => rpc(organizer, name, given);

test("they have the errands at the county's doors, and learn no more of a sender from outside", async () => {
  await ask("correct_errand", {
    errand_id: near,
    changes: { address: `100 Ada St, ${world.own.county}` },
  });
  const errands = await errandsTo(organizer);
  expect(errands).toMatchObject([
    { id: near, name: "Wanda Webb", county: world.own.county, people: [] },
  ]);
  expect(JSON.stringify(errands)).not.toContain("Zed");
});

test("an errand or a driver from outside answers as one that does not exist", async () => {
  const result = { result_id: crypto.randomUUID(), result: "delivered" };
  const route = (user_id: string, errand: string) => ({
    route: {
      id: crypto.randomUUID(),
      name: "Saturday",
      task: "deliver",
      user_id,
      errand_ids: [errand],
    },
  });
  await expectUnknown(
    organizer,
    "correct_errand",
    (errand_id) => ({ errand_id, changes: {} }),
    far,
  );
  await expectUnknown(
    organizer,
    "record_errand_result",
    (errand_id) => ({ errand_id, ...result }),
    far,
  );
  await expectUnknown(organizer, "give_errand_route", (id) => route(driver.id, id), far);
  await expectUnknown(organizer, "give_errand_route", (id) => route(id, near), world.neighbor.id);

  await rpc(world.neighbor, "record_errand_result", { errand_id: far, ...result });
  await ask("undo_errand_result", { result_id: result.result_id });
  expect(await errandsTo(world.neighbor, "pick_up")).toMatchObject([{ id: far }]);
  await rpc(world.neighbor, "undo_errand_result", { result_id: result.result_id });
});

test("a correction does not join their sign to a home outside", async () => {
  const changes = { address: farAddress };
  await expect(ask("correct_errand", { errand_id: near, changes })).rejects.toThrow(
    /outside your counties/,
  );
  expect(await errandsTo(organizer)).toMatchObject([{ id: near }]);
});

test("a route is theirs only if every stop is", async () => {
  const crossing = await giveRoute(world.staff, driver, { errand_ids: [near, far] });
  expect(await ask("list_errand_routes")).toEqual([]);
  await ask("end_errand_route", { route_id: crossing });
  await expect(
    giveRoute(organizer, driver, { errand_ids: [near], replaces: crossing }),
  ).rejects.toThrow(/on a route already/);

  await rpc(world.staff, "end_errand_route", { route_id: crossing });
  const own = await giveRoute(organizer, driver);
  expect(await ask("list_errand_routes")).toMatchObject([{ id: own, stops: [{ id: near }] }]);
  await ask("end_errand_route", { route_id: own });
  expect(await ask("list_errand_routes")).toEqual([]);
});
