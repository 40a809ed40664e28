import { afterAll, beforeAll, expect, test } from "vitest";
import { vanCells, vanHeader, vanRemarks } from "#domain/doors/van-file.ts";
import { latestOutcome } from "#domain/errands/errand.ts";
import { namesTown } from "#domain/errands/errand-form.ts";
import { ERRANDS_IN_A_PAGE, lacksOf } from "#domain/errands/listed-errand.ts";
import { DAY } from "#domain/formats/dates.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";
import { finishErrands, recordErrand, undoErrand } from "#domain/mutations/record-errand.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { placeOf, readWaitingWork } from "#features/staff/accounts/read-waiting-work.ts";
import { readErrands } from "#features/staff/errands/calls.ts";
import { readItem } from "#features/staff/inbox/read-item.ts";
import { backUp, backUpForDisaster, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { askOnTheWeb, errandsTo, giveRoute } from "../support/errands.ts";
import { loseReply, noSignal } from "../support/network.ts";
import { addCall } from "../support/past-calls.ts";
import {
  deactivate,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', '1', 'Story')",
  );
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

const SIGN = { result: "canvassed", follow_ups: ["yard_sign"] };

/** A town of its own, whose first door is Ada's, at 100 Elm St. */
async function newTown() {
  const turf = await addTurf(campaign);
  const walker = await phoneWithTurf(turf, campaign);
  const [door] = await doorsOn(walker);
  const here = (text) => text?.includes(turf.city);
  return {
    walker,
    door,
    ada: door.people[0].id,
    at: (street) => `${street}, ${turf.city}`,
    errands: async (task?) => (await errandsTo(staff, task)).filter(({ address }) => here(address)),
    items: async () =>
      (await rpc(staff, "list_inbox", { take: 100 })).filter(({ fields }) => here(fields.address)),
  };
}

const statuses = async (town) => (await town.items()).map(({ status }) => status);

async function driving(errands, options = {}) {
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  const errand_ids = errands.map(({ id }) => id);
  const routeId = await giveRoute(staff, phone.owner, { errand_ids, ...options });
  await phone.sync();
  const stops = () => phone.db.errands.toCollection().sortBy("position");
  return { phone, routeId, stops, stop: (await stops())[0] };
}

async function record({ phone, stop }, result, reason = null, note = null) {
  const id = crypto.randomUUID();
  const input = { id, stop_id: stop.id, errand_id: stop.errand_id, result, reason, note };
  await phone.outbox.record([recordErrand.intent(input, "A sign")]);
  return () => phone.outbox.record([undoErrand.intent({ id, stop_id: stop.id }, "A sign")]);
}

async function signOnARoute() {
  const town = await newTown();
  const requestId = await askOnTheWeb(campaign, { address: town.at("7 Oak St") });
  return { town, requestId, driver: await driving(await town.errands()) };
}

test("a call's wishes are one open item each, and go when it is undone", async () => {
  const town = await newTown();
  const wishes = { ...SIGN, follow_ups: ["yard_sign", "volunteer"], needs_ride: true };
  const calls = [];
  for (const _ of [1, 2]) {
    calls.push(await addCall(campaign, [town.ada], { ...wishes, vote_on: "2030-11-05" }));
  }
  const items = await town.items();
  expect(items.map(({ kind }) => kind).sort()).toEqual(["ride", "volunteer", "yard-sign"]);
  expect(readItem(items[0])).toMatchObject({
    sender: "Ada Sample",
    phone: "5152000100",
    summary: `On a call: ${town.at("100 Elm St")}`,
  });
  expect(await town.errands("ride")).toMatchObject([{ ride_day: "2030-11-05", ride_time: null }]);

  const left = [];
  for (const id of calls) {
    await campaign.query("delete from private.calls where id = $1", [id]);
    left.push([(await town.items()).length, (await town.errands()).length]);
  }
  expect(left).toEqual([
    [3, 1],
    [0, 0],
  ]);
});

test("a corrected call leaves its items as staff had them, and a wrong number leaves them", async () => {
  const town = await newTown();
  const id = await addCall(campaign, [town.ada], { ...SIGN, follow_ups: ["volunteer"] });
  const [item] = await town.items();
  await campaign.query("update private.door_follow_ups set status = 'done' where id = $1", [
    item.id,
  ]);
  await campaign.query(`do $$ declare call private.calls; begin
    delete from private.calls where id = '${id}' returning * into call;
    call.called_at := clock_timestamp();
    insert into private.calls values (call.*);
  end $$`);
  expect(await town.items()).toMatchObject([{ id: item.id, status: "done" }]);

  await addCall(campaign, [town.ada], { result: "wrong_number" });
  expect(readItem((await town.items())[0]).phone).toBeFalsy();
});

test("a home that asked three ways gets one sign, which closes every item until it is undone", async () => {
  const town = await newTown();
  await knock(town.walker, town.door, { ...SIGN, voter_id: town.ada });
  await town.walker.sync();
  await addCall(campaign, [town.ada], SIGN);
  await askOnTheWeb(campaign, { address: `${town.at("100 elm street")}, IA` });
  const errands = await town.errands();
  expect(errands).toMatchObject([
    { name: "Ada Sample, Wanda Webb", sources: ["call", "door", "web"] },
  ]);

  const driver = await driving(errands);
  expect(driver.stop).toMatchObject({ task: "deliver", phone: null });
  const undo = await record(driver, "delivered");
  driver.phone.network.next("sync_push", loseReply);
  for (const _ of [1, 2]) await driver.phone.sync();
  expect(Object.keys((await driver.stops())[0].results)).toHaveLength(1);
  expect(await statuses(town)).toEqual(["done", "done"]);
  expect([await town.errands(), await town.errands("pick_up")]).toMatchObject([[], [{}]]);

  await undo();
  expect(latestOutcome((await driver.stops())[0])).toBeUndefined();
  await driver.phone.sync();
  expect(await statuses(town)).toEqual(["new", "new"]);
  expect(await town.errands("pick_up")).toEqual([]);
});

test("a delivery is on the timeline once and goes to VAN, which is told if it is undone", async () => {
  const town = await newTown();
  await campaign.query("update private.voters set van_id = '77' where id = $1", [town.ada]);
  await addCall(campaign, [town.ada], SIGN);
  const requestId = await askOnTheWeb(campaign, { address: town.at("100 Elm St") });
  await campaign.query("select private.link($1, $2, 'staff')", [requestId, town.ada]);
  const result_id = crypto.randomUUID();
  const [{ id: errand_id }] = await town.errands();
  await rpc(staff, "record_errand_result", { errand_id, result_id, result: "delivered" });

  const told = await rpc(staff, "get_person_timeline", { record_id: town.ada, kinds: ["errand"] });
  expect(told).toMatchObject([{ details: { result: "sign_delivered" } }]);
  const made = await rpc(staff, "make_van_export");
  const { rows } = await rpc(staff, "get_van_export_page", { export_id: made.id });
  expect(vanHeader(made).at(-1)).toBe("Errand");
  expect(rows.map((row) => vanCells(row, made).slice(3))).toEqual([
    ["Canvassed", null, null],
    [null, null, "Yard sign delivered"],
  ]);
  await rpc(staff, "mark_van_export_saved", { export_id: made.id });
  await rpc(staff, "undo_errand_result", { result_id });
  expect(vanRemarks(await rpc(staff, "make_van_export")).join()).toContain("“Yard sign delivered”");
});

test("a request is joined to its home by a corrected address, or when 0.1.0 stored it", async () => {
  const town = await newTown();
  const stored = await askOnTheWeb(campaign, { address: town.at("100 Elm St") });
  await campaign.query("update public.volunteer_requests set errand_id = null where id = $1", [
    stored,
  ]);
  await askOnTheWeb(campaign, { address: town.at("100 Elk St") });
  const [, mistyped] = await town.errands();
  const changes = { address: town.at("100 Elm St") };
  await rpc(staff, "correct_errand", { errand_id: mistyped.id, changes });
  expect(await town.errands()).toMatchObject([{ people: [{}, {}] }]);
});

test("an address with no town waits for one, and is offered the doors that it may be", async () => {
  const town = await newTown();
  const id = await askOnTheWeb(campaign, { address: "100 Elm Street" });
  await addCall(campaign, [town.ada], SIGN);
  const vague = (await errandsTo(staff)).find(({ people }) => people[0]?.id === id);
  expect(lacksOf(vague)).toEqual(["a town"]);
  expect(vague.likely_doors[0].address).toMatch(/^100 Elm St, /);

  const route = giveRoute(staff, town.walker.owner, { errand_ids: [vague.id] });
  await expect(route).rejects.toThrow("100 Elm Street needs a town first.");

  const correct = (address) =>
    rpc(staff, "correct_errand", { errand_id: vague.id, changes: { address } });
  await expect(correct("102 Elm St")).rejects.toThrow("a comma and its town");
  await correct(town.at("100 Elm St"));
  expect((await town.errands()).map(lacksOf)).toEqual([[]]);
});

test.each([
  ["12 Oak St, Ames", true],
  ["12 Oak St Ames", true],
  ["12 Oak St Apt 3 Fort Dodge", true],
  ["12 Oak St 50010", true],
  ["12 Oak St, Ames, Apt 3", true],
  ["12 Oak St.", false],
  ["12 Oak St,", false],
  ["12 Oak St, Apt 3", false],
  ["12 Oak Ave NW #3", false],
  ["12345 Highway 20", false],
  ["12 Broadway", false],
])("the page and the server agree on whether %s has a town", async (address, has) => {
  const [judged] = await campaign.query("select private.names_town($1) as has", [address]);

  expect([namesTown(address), judged.has]).toEqual([has, has]);
});

test("more errands than a page holds are each listed once, in the order they were asked for", async ({
  onTestFinished,
}) => {
  await campaign.query(
    `insert into public.volunteer_requests (interest, first_name, last_name, email, address, created_at)
    select 'yard-sign', 'Many', 'Webb', n || '@example.com', n || ' Long Rd, Ames', now() - n * interval '1 minute'
    from generate_series(1, $1::integer) as n`,
    [ERRANDS_IN_A_PAGE + 1],
  );
  onTestFinished(() =>
    campaign.query("delete from public.volunteer_requests where first_name = 'Many'"),
  );

  expect(await errandsTo(staff)).toHaveLength(ERRANDS_IN_A_PAGE);
  const all = await readErrands(async (call) => (await call(staff.api)).data, "deliver");
  const houses = all.flatMap(({ address }) => address?.match(/^\d+(?= Long Rd)/) ?? []).map(Number);
  expect(houses).toEqual(houses.map((_, at) => ERRANDS_IN_A_PAGE + 1 - at));
  expect(houses).toHaveLength(ERRANDS_IN_A_PAGE + 1);
});

test("a sign that is moved to another home joins that home's, and a late look-up does not move it", async () => {
  const [from, to] = [await newTown(), await newTown()];
  for (const town of [from, to]) await addCall(campaign, [town.ada], SIGN);
  const [{ id, address }] = await from.errands();
  await rpc(staff, "correct_errand", { errand_id: id, changes: { address: to.at("100 Elm St") } });
  const joined = await to.errands();
  expect(joined).toMatchObject([{ people: [{}, {}] }]);

  const changes = { longitude: 1, latitude: 1, found_for: address };
  await rpc(staff, "correct_errand", { errand_id: joined[0].id, changes });
  expect(await to.errands()).toEqual(joined);
});

test("staff cannot record a driver's delivery again, and can undo it", async () => {
  const { town, driver } = await signOnARoute();
  await record(driver, "delivered");
  await driver.phone.sync();
  const [{ id: errand_id, latest_id }] = await town.errands("pick_up");
  const again = { errand_id, result_id: crypto.randomUUID(), result: "delivered" };
  await expect(rpc(staff, "record_errand_result", again)).rejects.toThrow("recorded already");

  await rpc(staff, "undo_errand_result", { result_id: latest_id });
  await driver.phone.sync();
  expect(await driver.stops()).toEqual([driver.stop]);
  expect(await statuses(town)).toEqual(["new"]);
});

test("a deactivated driver's results wait for staff, and what counted stays", async () => {
  const town = await newTown();
  for (const address of ["1 Oak St", "2 Oak St"].map(town.at))
    await askOnTheWeb(campaign, { address });
  const driver = await driving(await town.errands());
  const { phone } = driver;
  const second = { phone, stop: (await driver.stops())[1] };
  const undoCounted = await record(driver, "delivered");
  await phone.sync();
  await undoCounted();
  const undoSlip = await record(second, "could_not", "declined");
  await undoSlip();
  await record(second, "delivered");
  await deactivate(staff, phone.owner).throwOnError();
  await phone.sync();

  expect(await phone.unsent()).toMatchObject([{ name: "errand.undo", state: "refused" }]);
  expect(await town.errands()).toMatchObject([{ is_held: true }]);
  const volunteer_id = phone.owner.id;
  const held = await rpc(staff, "get_waiting_work", { first_row: 0, row_count: 9, volunteer_id });
  expect(held.map((item) => [placeOf(item), readWaitingWork(item).lines])).toEqual([
    [town.at("2 Oak St"), ["Delivered"]],
  ]);
  await rpc(staff, "settle_waiting_work", { accept: true, seen: 1, volunteer_id });
  expect(await statuses(town)).toEqual(["done", "done"]);
  const own = { route: "Saturday", result: "delivered" };
  expect((await rpc(phone.owner, "export_my_data")).errands).toMatchObject([own, own]);
});

test("a person's export has their errand and its results, and no neighbor's", async () => {
  const { town, requestId, driver } = await signOnARoute();
  await askOnTheWeb(campaign, { address: town.at("9 Oak St") });
  await record(driver, "could_not", "other", "A dog");
  await driver.phone.sync();
  expect(await rpc(staff, "export_person", { record_id: requestId })).toMatchObject({
    errands: [{ id: driver.stop.errand_id }],
    errand_results: [{ note: "A dog" }],
  });
});

test("an errand is on one route, and a late result from a route that was handed on still counts", async () => {
  const { town, driver } = await signOnARoute();
  const errands = await town.errands();
  await expect(driving(errands)).rejects.toThrow("is on a route already");
  const errand_ids = [errands[0].id];
  await expect(giveRoute(staff, await newSupporter(campaign), { errand_ids })).rejects.toThrow(
    "verify",
  );

  await record(driver, "delivered");
  const next = await driving(errands, { replaces: driver.routeId });
  await record({ ...next, stop: driver.stop }, "delivered");
  for (const { phone } of [driver, next]) await phone.sync();
  expect(await next.phone.unsent()).toMatchObject([{ state: "refused" }]);
  expect([await driver.stops(), await next.stops()]).toEqual([[], []]);
  expect(await statuses(town)).toEqual(["done"]);
});

test("Could not leaves the item open and says why, and a sign that is out is fetched", async () => {
  const { town, driver } = await signOnARoute();
  await record(driver, "could_not", "not_found", "No such number");
  await driver.phone.sync();
  const [item] = await town.items();
  expect(item.status).toBe("new");
  expect(readItem(item).details.join()).toContain("Could not find the place. No such number");

  const second = await driving(await town.errands());
  await record(second, "delivered");
  await second.phone.sync();
  const fetcher = await driving(await town.errands("pick_up"), { task: "pick_up" });
  await record(fetcher, "picked_up");
  const finish = { route_id: fetcher.routeId, stop_ids: [fetcher.stop.id] };
  await fetcher.phone.outbox.record([finishErrands.intent(finish, "Saturday")]);
  await fetcher.phone.sync();
  expect([await town.errands(), await town.errands("pick_up"), await fetcher.stops()]).toEqual([
    [],
    [],
    [],
  ]);
  expect(await statuses(town)).toEqual(["done"]);
});

test("a ride needs its time before it goes out, and its driver gets the number", async () => {
  const town = await newTown();
  const ride = { interest: "ride", phone: "712-555-0134", ride_day: "2030-11-05" };
  await askOnTheWeb(campaign, { ...ride, address: town.at("7 Oak St") });
  const errands = await town.errands("ride");
  await expect(driving(errands, { task: "ride" })).rejects.toThrow("needs a day, a time");
  const changes = { ride_at: "2030-11-05T09:30" };
  await rpc(staff, "correct_errand", { errand_id: errands[0].id, changes });
  const driver = await driving(errands, { task: "ride" });
  expect(driver.stop).toMatchObject({ phone: ride.phone, ride_time: "09:30" });
  await record(driver, "picked_up");
  await driver.phone.sync();
  expect(await statuses(town)).toEqual(["done"]);
});

test("a stop leaves the phone with its request, its route, its driver or the lease", async () => {
  const town = await newTown();
  const key = crypto.randomUUID();
  const visitId = await knock(town.walker, town.door, { ...SIGN, voter_id: town.ada });
  await town.walker.sync();
  await askOnTheWeb(campaign, { id: await idOfKey(key), address: town.at("1 Oak St") });
  const erased = await askOnTheWeb(campaign, { address: town.at("2 Oak St") });
  await askOnTheWeb(campaign, { address: town.at("3 Oak St") });
  const errands = await town.errands();
  const changes = { address: town.at("2 Secret Ln"), longitude: -93, latitude: 42 };
  await rpc(staff, "correct_errand", { errand_id: errands[2].id, changes });
  const driver = await driving(await town.errands());
  await record({ ...driver, stop: (await driver.stops())[2] }, "could_not", "other", "A secret");

  const left = [];
  for (const step of [
    () => town.walker.outbox.record([undoVisit.intent({ id: visitId }, "A door")]),
    () => rpc(staff, "withdraw_forms", { keys: [key] }),
    () => rpc(staff, "erase_person", { record_ids: [erased] }),
    () => rpc(staff, "end_errand_route", { route_id: driver.routeId }),
  ]) {
    await step();
    for (const phone of [town.walker, driver.phone]) await phone.sync();
    left.push((await driver.stops()).length);
  }
  expect(left).toEqual([3, 2, 1, 0]);
  const kept = await campaign.query(
    "select e::text from private.errands as e union all select r::text from private.errand_results as r",
  );
  expect(JSON.stringify(kept)).not.toMatch(/secret/i);

  const away = await driving(await town.errands());
  away.phone.network.always(noSignal);
  away.phone.device.clock.errorMs += 15 * DAY;
  await away.phone.checkLease();
  expect(await away.stops()).toEqual([]);
  await deactivate(staff, away.phone.owner).throwOnError();
  expect(await town.errands()).toMatchObject([{ route_id: null }]);
});

test("a restore that can read the present keeps errands as they are", async () => {
  const town = await newTown();
  await addCall(campaign, [town.ada], SIGN);
  for (const address of ["100 Elk St", "1 Oak St"].map(town.at))
    await askOnTheWeb(campaign, { address });
  const [, mistyped, oak] = await town.errands();
  const first = await driving([mistyped, oak]);
  const backup = await backUp(campaign);

  const changes = { address: town.at("100 Elm St") };
  await rpc(staff, "correct_errand", { errand_id: mistyped.id, changes });
  await record(first, "delivered");
  await first.phone.sync();
  await askOnTheWeb(campaign, { address: town.at("2 Oak St") });
  const second = await driving(await town.errands(), { replaces: first.routeId });
  const state = async () => [
    await town.errands(),
    await town.errands("pick_up"),
    await statuses(town),
    await rpc(staff, "list_errand_routes"),
  ];
  const before = await state();

  await restoreInPlace(campaign, backup);
  for (const { phone } of [first, second]) await phone.sync();
  expect(await state()).toEqual(before);
  expect([await first.stops(), await second.stops()]).toMatchObject([[], [{}, {}]]);
});

test("an erasure reaches the note that a driver's phone keeps for a restore", async () => {
  const town = await newTown();
  await knock(town.walker, town.door, { ...SIGN, voter_id: town.ada });
  await town.walker.sync();
  await askOnTheWeb(campaign, { address: town.at("3 Oak St") });
  const driver = await driving(await town.errands());
  for (const stop of await driver.stops()) {
    await record({ ...driver, stop }, "could_not", "other", stop.address);
  }
  await driver.phone.sync();
  await rpc(staff, "erase_person", { record_ids: [town.ada] });
  await driver.phone.sync();

  const kept = JSON.stringify(await driver.phone.db.replayLog.toArray());
  expect(kept).toContain("3 Oak St");
  expect(kept).not.toContain("Elm St");
});

test("a result outlasts a restore that lost its route and its request", async () => {
  const town = await newTown();
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  await phone.sync();
  const restore = await backUpForDisaster(campaign);
  await knock(town.walker, town.door, { ...SIGN, voter_id: town.ada });
  await town.walker.sync();
  await giveRoute(staff, phone.owner, { errand_ids: [(await town.errands())[0].id] });
  await phone.sync();
  await record({ phone, stop: await phone.db.errands.toCollection().first() }, "delivered");
  await phone.sync();

  await restore();
  for (const each of [phone, town.walker]) await each.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await town.errands("pick_up")).toMatchObject([{ name: "Ada Sample" }]);
  expect(await statuses(town)).toEqual(["done"]);
});
