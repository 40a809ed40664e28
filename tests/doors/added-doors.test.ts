import { beforeAll, expect, test } from "vitest";
import { doorLine } from "#domain/doors/door.ts";
import { checkDoorDraft } from "#domain/doors/door-form.ts";
import { isAddedByMe, isSharedWithOthers } from "#domain/doors/walk.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { takeBackDoor } from "#features/field/doors/take-back.ts";
import { readWalks } from "#store/walk-queries.ts";
import { deactivate, newStaffMember } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import { followUpsIn, knock, phoneWithTurf, walking } from "../support/turfs.ts";

let staff;

beforeAll(async () => {
  staff = await newStaffMember();
});

const WANTS_A_SIGN = { result: "canvassed", follow_ups: ["yard_sign"] };

const at = ({ city }, house_number) => ({
  house_number,
  street: "Elm St",
  unit: "",
  city,
  zip_code: "",
});

const walkOn = async ({ db }) => (await readWalks(db)).current.doors;
const lastOn = async (phone) => (await walkOn(phone)).at(-1);

/** Each door with its number of visits. */
const listOn = async (phone) =>
  (await walkOn(phone)).map((door) => `${doorLine(door)}: ${door.visits.length}`);

async function add(phone, turf, number) {
  const place = { turf_id: turf.id ?? null, precinct_id: null, longitude: null, latitude: null };
  const id = crypto.randomUUID();
  await phone.outbox.record([addDoor.intent({ id, ...at(turf, number), ...place }, "A door")]);
  return phone.db.turf_doors.get(id);
}

function change({ outbox }, { id }, address) {
  return outbox.record([editDoor.intent({ id, door_id: id, ...address }, "A door")]);
}

async function sync(...phones) {
  for (const phone of phones) {
    await phone.sync();
    expect(await phone.unsent()).toEqual([]);
  }
}

async function numbersIn({ city }) {
  const listed = "select house_number from private.doors where city = $1 order by 1";
  return (await staff.campaign.query(listed, [city])).map(({ house_number }) => house_number);
}

test("a door with no house number is corrected offline, and keeps its visit and follow-up", async () => {
  const { turf, phone } = await walking([]);
  const door = await add(phone, turf, "");
  await knock(phone, door, WANTS_A_SIGN);
  await sync(phone);
  const partner = await phoneWithTurf(turf);

  await change(phone, door, at(turf, "7"));
  expect(await listOn(phone)).toEqual(["7 Elm St: 1"]);
  await sync(phone, partner);
  expect([await listOn(partner), await numbersIn(turf)]).toEqual([["7 Elm St: 1"], ["7"]]);
  expect(await followUpsIn(staff, turf)).toMatchObject([
    { fields: { address: `7 Elm St, ${turf.city}` } },
  ]);
});

test("a removed door takes its visits, follow-up and Do Not Walk off every phone", async () => {
  const { turf, phone } = await walking([]);
  const door = await add(phone, turf, "7");
  for (const fields of [WANTS_A_SIGN, { result: "do_not_walk" }]) await knock(phone, door, fields);
  await sync(phone);
  const partner = await phoneWithTurf(turf);

  await takeBackDoor(phone, await lastOn(phone));
  expect(await listOn(phone)).toEqual([]);
  await sync(phone, partner);
  expect([await listOn(partner), await partner.db.visits.count()]).toEqual([[], 0]);
  expect([await numbersIn(turf), await followUpsIn(staff, turf)]).toEqual([[], []]);
});

test("a partner's unsent visit brings a removed door back, and a stranger's does not", async () => {
  const { turf, phone } = await walking([]);
  const door = await add(phone, turf, "7");
  await knock(phone, door);
  await sync(phone);
  const partner = await phoneWithTurf(turf);
  await knock(partner, door, WANTS_A_SIGN);
  await takeBackDoor(phone, await lastOn(phone));
  await sync(phone);

  const stranger = await newPhone();
  await knock(stranger, door);
  await stranger.sync();
  expect(await numbersIn(turf)).toEqual([]);

  await sync(partner, phone);
  expect(await walkOn(phone)).toMatchObject([
    { house_number: "7", is_mine: false, visits: [WANTS_A_SIGN] },
  ]);
});

test("a door with no turf is removed with a visit from its volunteer's other phone", async () => {
  const town = { city: crypto.randomUUID() };
  const phone = await newPhone();
  const door = await add(phone, town, "7");
  await sync(phone);
  const second = await newPhone(phone.owner);
  await knock(second, door);
  await sync(second);

  await takeBackDoor(phone, await lastOn(phone));
  await sync(phone, second);
  expect([await listOn(second), await numbersIn(town)]).toEqual([[], []]);
});

test("a door corrected to a listed address joins it, and its sign is not asked for twice", async () => {
  const { turf, phone, doors } = await walking([["Ada"]]);
  await knock(phone, doors[0], WANTS_A_SIGN);
  const door = await add(phone, turf, "10");
  await knock(phone, door, WANTS_A_SIGN);
  await change(phone, door, at(turf, "100"));
  await sync(phone);

  expect([await listOn(phone), await numbersIn(turf)]).toEqual([["100 Elm St: 2"], ["100"]]);
  expect(await followUpsIn(staff, turf)).toHaveLength(1);
});

test("correcting or removing an addition of a listed address leaves the listed door as it was", async () => {
  const { turf, phone, doors } = await walking([["Ada"], ["Bo"]]);
  await knock(phone, doors[0]);
  const outsider = await newPhone();
  const town = { city: turf.city };
  const door = await add(outsider, town, "100");
  for (const fields of [WANTS_A_SIGN, { result: "do_not_walk" }])
    await knock(outsider, door, fields);
  const other = await add(outsider, town, "102");
  await sync(outsider, phone);
  const [{ form, id }] = await followUpsIn(staff, turf);
  const changes = { status: "in_progress" };
  await rpc(staff, "update_inbox_item", { item_form: form, item_id: id, changes });
  expect((await walkOn(phone))[0].state).toBe("closed");

  await change(outsider, door, at(turf, "101"));
  await takeBackDoor(outsider, { ...other, visits: [] });
  await sync(outsider, phone);

  expect(await listOn(phone)).toEqual(["100 Elm St: 1", "102 Elm St: 0"]);
  expect((await walkOn(phone))[0].state).toBe("knocked");
  expect(await walkOn(outsider)).toMatchObject([{ house_number: "101", state: "closed" }]);
  expect(await followUpsIn(staff, turf)).toMatchObject([
    { id, ...changes, fields: { address: `101 Elm St, ${turf.city}` } },
  ]);
});

test("nobody changes or removes a listed door, another's door, or one that another has visited", async () => {
  const { turf, phone, doors } = await walking([["Ada"]]);
  const door = await add(phone, turf, "7");
  await sync(phone);
  const partner = await phoneWithTurf(turf);
  await knock(partner, door);
  await sync(partner, phone);

  for (const name of ["door.edit", "door.remove"]) {
    const send = ({ owner }, { id }) => owner.attempt(name, { id, door_id: id, ...at(turf, "9") });
    expect(await send(phone, doors[0])).toBe("door_is_not_yours");
    expect(await send(partner, door)).toBe("door_is_not_yours");
    expect(await send(phone, door)).toBe("door_has_other_visits");
    expect(await send(phone, { id: crypto.randomUUID() })).toBe("applied");
  }
  expect(await numbersIn(turf)).toEqual(["100", "7"]);
  expect((await walkOn(phone)).map(isAddedByMe)).toEqual([false, true]);
  expect(isAddedByMe(await lastOn(partner))).toBe(false);
  expect(isSharedWithOthers(await lastOn(phone))).toBe(true);
});

test("a deactivated volunteer's correction does not strand the visit behind it", async () => {
  const { turf, phone } = await walking([]);
  const door = await add(phone, turf, "7");
  await change(phone, door, at(turf, "9"));
  await knock(phone, door);
  await deactivate(staff, phone.owner).throwOnError();
  await sync(phone);

  const page = { first_row: 0, row_count: 5, volunteer_id: phone.owner.id };
  expect(await rpc(staff, "get_held_visits", page)).toMatchObject([
    { address: `9 Elm St, ${turf.city}` },
  ]);
});

test("the form and the server agree about what makes an address", async () => {
  const { turf, phone } = await walking([]);
  const { id } = await add(phone, turf, "7");
  await sync(phone);
  const faults = [
    [{ house_number: "" }, "house_number"],
    [{ house_number: "?" }, "house_number"],
    [{ street: " " }, "street"],
    [{ city: "" }, "city"],
    [{ zip_code: "500" }, "zip_code"],
    [{ house_number: "12 1/2", street: turf.city, city: "", zip_code: "50010-1234" }],
  ];

  for (const [fields, fault] of faults) {
    const address = { ...at(turf, "9"), ...fields };
    expect(Object.keys(checkDoorDraft(address).errors ?? {})[0]).toBe(fault);
    const outcome = await phone.owner.attempt("door.edit", { id, door_id: id, ...address });
    expect(outcome).toMatch(fault ? /^door_address_is/ : "applied");
  }
  const blank = { house_number: "", street: "", unit: "", city: "", zip_code: "" };
  expect(Object.keys(checkDoorDraft(blank).errors).sort()).toEqual([
    "city",
    "house_number",
    "street",
  ]);
});
