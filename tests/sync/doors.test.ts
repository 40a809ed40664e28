import { beforeAll, expect, test } from "vitest";
import { NOT_HOME } from "#domain/doors/visit.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { pinDoor } from "#domain/mutations/pin-door.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { loseReply, working } from "../support/network.ts";
import { deactivate, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import {
  addTurf,
  assign,
  doorsOn,
  knock,
  phoneWithTurf,
  unassign,
  walking,
} from "../support/turfs.ts";

let campaign;

beforeAll(async () => {
  campaign = await sharedCampaign();
});

const visitsIn = (turf) =>
  campaign.query("select * from private.visits where turf_id = $1 order by visited_at", [turf.id]);

const namesOn = async (phone) =>
  (await doorsOn(phone)).map(({ people }) => people.map(({ name }) => name.split(" ")[0]));

async function add(phone, fields) {
  const id = crypto.randomUUID();
  const blank = { unit: "", zip_code: "", longitude: null, latitude: null };
  const door = { id, turf_id: null, precinct_id: null, ...blank, ...fields };
  await phone.outbox.record([addDoor.intent(door, "A door")]);
  return phone.db.turf_doors.get(id);
}

async function addScript(text) {
  const [{ id }] = await campaign.query(
    `insert into private.scripts (version, opening, questions)
    select coalesce(max(version), 0) + 1, 'Hello', $1::text::jsonb from private.scripts returning id`,
    [JSON.stringify([{ text, choices: ["Yes", "No"] }])],
  );
  return id;
}

test("a phone holds its turf and no other, and gives it up when the assignment ends", async () => {
  const { phone } = await walking([["Ada", "Al"], ["Bo"]]);
  const other = await walking([["Cy"]]);
  await knock(other.phone, other.doors[0]);
  await other.phone.sync();
  await phone.capture("Kept");
  await phone.sync();
  expect(await namesOn(phone)).toEqual([["Ada", "Al"], ["Bo"]]);
  expect(await phone.db.turfs.toArray()).toMatchObject([{ round_name: "Spring", door_count: 2 }]);
  expect(await phone.db.visits.count()).toBe(0);

  await knock(phone, (await doorsOn(phone))[0]);
  await unassign(phone.owner);
  await phone.sync();
  for (const table of ["turfs", "turf_doors", "visits", "outbox"])
    expect(await phone.db.table(table).count(), table).toBe(0);
  expect(await phone.names()).toEqual(["Kept"]);
});

test("a turf that comes and goes during a cut-off pull leaves the phone as it was", async () => {
  const owner = await newVerifiedSupporter();
  const [kept, lent] = [await addTurf(campaign), await addTurf(campaign)];
  const phone = await newPhone(owner, {
    pageSize: 3,
    tables: { turf_doors: syncedTables.turf_doors },
  });
  await assign(owner, kept);
  await phone.sync();
  const before = await doorsOn(phone);
  expect(before).toHaveLength(2);

  await assign(owner, lent);
  phone.network.next("sync_pull", working, loseReply);
  expect(await phone.sync()).toEqual({ kind: "unreachable" });
  await campaign.query("update private.turf_assignments set ended_at = now() where turf_id = $1", [
    lent.id,
  ]);

  expect(await phone.sync()).toBeNull();
  expect(await doorsOn(phone)).toEqual(before);
});

test("an unverified account gets nothing of a turf that it was given", async () => {
  const { phone } = await walking();
  const unverify = "update public.profiles set email_verified = false where user_id = $1";
  await campaign.query(unverify, [phone.owner.id]);
  await phone.sync();
  expect(await doorsOn(phone)).toEqual([]);
});

test("two volunteers walk one list offline, and both sets of visits are kept, once", async () => {
  const { turf, phone, doors } = await walking();
  const second = await phoneWithTurf(turf);
  const canvassed = { voter_id: doors[0].people[0].id, result: "canvassed", support: 1 };
  const ids = [await knock(phone, doors[0]), await knock(second, doors[0], canvassed)];
  phone.network.next("sync_push", loseReply);
  for (const each of [phone, phone, second, phone]) await each.sync();

  expect((await visitsIn(turf)).map(({ id }) => id).sort()).toEqual(ids.sort());
  for (const each of [phone, second])
    expect((await each.db.visits.toArray()).map((visit) => visit.is_mine).sort()).toEqual([
      false,
      true,
    ]);
});

test("answers arrive with the wording that was asked, after a new script and a reassignment", async () => {
  const asked = await addScript("Do you farm?");
  const { turf, phone, doors } = await walking();
  await knock(phone, doors[0], { result: "canvassed", script_id: asked, answers: [1] });
  const latest = await addScript("Do you rent?");
  await unassign(phone.owner);
  const heir = await phoneWithTurf(turf);

  await phone.sync();
  await heir.sync();
  expect(await visitsIn(turf)).toMatchObject([{ script_id: asked, answers: [1] }]);
  expect(await heir.db.visits.count()).toBe(1);
  expect(await phone.db.scripts.toArray()).toMatchObject([{ id: latest }]);
});

test("an undone visit leaves the server and the other volunteer's phone", async () => {
  const { turf, phone, doors } = await walking();
  const id = await knock(phone, doors[0]);
  await phone.sync();
  const second = await phoneWithTurf(turf);
  expect(await second.owner.attempt("visit.undo", { id })).toBe("visit_is_not_yours");

  await phone.outbox.record([undoVisit.intent({ id }, "A door")]);
  await phone.sync();
  await second.sync();
  expect([await visitsIn(turf), await second.db.visits.toArray()]).toEqual([[], []]);
});

test("Do Not Walk closes the door for everyone, follows a move, and is lifted by Undo", async () => {
  const { turf, phone, doors } = await walking([["Ada", "Al"], ["Bo"], ["Cy"]]);
  const second = await phoneWithTurf(turf);
  const closed = async () => {
    await phone.sync();
    await second.sync();
    return (await doorsOn(second)).map((door) => door.is_do_not_walk);
  };
  const voter_id = doors[0].people[0].id;
  const id = await knock(phone, doors[0], { voter_id, result: "do_not_walk" });
  expect(await closed()).toEqual([true, false, false]);

  const move = "update private.voters set door_id = $1 where id = $2";
  await campaign.query(move, [doors[1].door_id, voter_id]);
  expect(await closed()).toEqual([true, true, false]);
  expect(await namesOn(second)).toEqual([[], [], ["Cy"]]);

  await phone.outbox.record([undoVisit.intent({ id }, "A door")]);
  expect(await closed()).toEqual([false, false, false]);
  expect(await namesOn(second)).toEqual([["Al"], ["Ada", "Bo"], ["Cy"]]);
});

test("whoever has voted leaves the phone, and a visit made before that still arrives", async () => {
  const { turf, phone, doors } = await walking([["Ada", "Al"]]);
  const voter_id = doors[0].people[0].id;
  await knock(phone, doors[0], { voter_id, result: "refused" });
  await campaign.query("update private.voters set ballot = 'returned' where id = $1", [voter_id]);
  await phone.sync();
  expect(await namesOn(phone)).toEqual([["Al"]]);
  expect(await visitsIn(turf)).toMatchObject([{ voter_id }]);
});

test("a door is added and visited with no list and no turf", async () => {
  const phone = await newPhone();
  const door = await add(phone, { house_number: "7", street: "Oak St", city: crypto.randomUUID() });
  await knock(phone, door, { result: "canvassed", support: 2 });
  await phone.outbox.record([
    pinDoor.intent({ turf_door_id: door.id, longitude: -93.6, latitude: 42 }, "A door"),
  ]);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await doorsOn(phone)).toMatchObject([{ id: door.id, longitude: -93.6, turf_id: null }]);
  expect(await phone.db.visits.toArray()).toMatchObject([{ support: 2, door_id: door.id }]);
});

test("adding a listed address makes no second door, and reveals nothing of it", async () => {
  const { turf, phone, doors } = await walking();
  await knock(phone, doors[0], { note: "Private" });
  await phone.sync();

  const outsider = await newPhone();
  const spelled = { house_number: "100", street: "elm street.", city: turf.city.toUpperCase() };
  const added = await add(outsider, { ...spelled, longitude: 1, latitude: 1 });
  await outsider.sync();
  const { attempt } = outsider.owner;
  await attempt("door.pin", { turf_door_id: added.id, longitude: 2, latitude: 2 });
  await outsider.sync();

  expect(await doorsOn(outsider)).toMatchObject([
    { door_id: doors[0].door_id, people: [], longitude: null },
  ]);
  expect(await outsider.db.visits.count()).toBe(0);
});

test("the server refuses a visit that does not fit its door, its script or the rules", async () => {
  const { turf, phone, doors } = await walking();
  const script_id = await addScript("Do you farm?");
  const send = (fields, { attempt } = phone.owner) =>
    attempt("visit.record", {
      ...NOT_HOME,
      id: crypto.randomUUID(),
      turf_door_id: doors[0].id,
      ...fields,
    });
  const stranger = await newVerifiedSupporter();

  expect(await send({}, stranger)).toBe("turf_is_not_yours");
  expect(await stranger.attempt("door.add", { turf_id: turf.id })).toBe("turf_is_not_yours");
  expect(await stranger.attempt("door.pin", { turf_door_id: doors[0].id })).toBe(
    "turf_is_not_yours",
  );
  expect(await send({ voter_id: doors[1].people[0].id })).toBe("voter_is_not_at_door");
  expect(await send({ result: "shrugged" })).toBe("visit_result_is_known");
  expect(await send({ support: 1 })).toBe("visit_support_is_valid");
  expect(await send({ result: "canvassed", support: 6 })).toBe("visit_support_is_valid");
  expect(await send({ follow_ups: ["pony"] })).toBe("visit_follow_up_is_known");
  expect(await send({ note: "x".repeat(501) })).toBe("visit_note_is_valid");
  for (const answers of [[2], [0, 0], ["Yes"]])
    expect(await send({ script_id, answers })).toBe("answers_do_not_fit_script");
  const door = { house_number: "1", street: " ", unit: "", city: "", zip_code: "" };
  expect(await stranger.attempt("door.add", { ...door, id: crypto.randomUUID() })).toBe(
    "door_address_is_valid",
  );
  expect(
    await phone.owner.attempt("door.pin", {
      turf_door_id: doors[0].id,
      longitude: 0,
      latitude: 91,
    }),
  ).toBe("door_position_is_valid");
  expect(await visitsIn(turf)).toEqual([]);

  await assign(stranger, turf);
  expect(await send({ visited_by: phone.owner.id }, stranger)).toBe("applied");
  expect(await visitsIn(turf)).toMatchObject([{ visited_by: stranger.id }]);
});

test("a deactivated volunteer's unsent visits are held for staff, and the turf leaves", async () => {
  const { turf, phone, doors } = await walking();
  const id = await knock(phone, doors[0]);
  await deactivate(await newStaffMember(), phone.owner).throwOnError();
  await phone.sync();

  expect([await phone.unsent(), await doorsOn(phone), await visitsIn(turf)]).toEqual([[], [], []]);
  const held = await campaign.query("select id from private.held_visits where id = $1", [id]);
  expect(held).toHaveLength(1);
});
