import { beforeAll, expect, test } from "vitest";
import { isSameDoor } from "#domain/doors/address-key.ts";
import { openAt } from "#domain/doors/bookmark.ts";
import { directionsUrl } from "#domain/doors/directions.ts";
import { doorLine } from "#domain/doors/door.ts";
import { checkVisitDraft, EMPTY_VISIT_FORM } from "#domain/doors/visit-form.ts";
import { nextDoor, progressOf, reasonToReturn } from "#domain/doors/walk.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { visitTo } from "#domain/mutations/record-visit.ts";
import { takeBack } from "#features/field/doors/take-back.ts";
import { putBookmark, readWalks } from "#store/walk-queries.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { meanwhile } from "../support/network.ts";
import { newVerifiedSupporter } from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";
import { addTurf, assign, knock, phoneWithTurf, unassign } from "../support/turfs.ts";

const HOUR = 3_600_000;

let campaign;

beforeAll(async () => {
  campaign = await sharedCampaign();
});

const walkOn = async ({ db }) => (await readWalks(db)).current.doors;
const statesOn = async (phone) => (await walkOn(phone)).map(({ state }) => state);

async function walking(homes = [["Ada", "Al"], ["Bo"], ["Cy"]]) {
  const turf = await addTurf(campaign, homes);
  const phone = await phoneWithTurf(turf);
  return { turf, phone, doors: await walkOn(phone) };
}

async function shownOn({ db }, openedAt = Date.now()) {
  const { current, bookmark } = await readWalks(db);
  return openAt(current.doors, bookmark, openedAt);
}

async function add({ outbox }, turf, house_number, unit = "") {
  const address = { house_number, unit, street: "Elm St", city: turf.city, zip_code: "" };
  const place = { turf_id: turf.id, precinct_id: null, longitude: null, latitude: null };
  const id = crypto.randomUUID();
  await outbox.record([addDoor.intent({ id, ...address, ...place }, "A door")]);
  return id;
}

test("a building is one stop with its units in natural order, and other added doors come last", async () => {
  const { turf, phone } = await walking();
  await add(phone, turf, "7");
  for (const unit of ["10", "2"]) await add(phone, turf, "102", unit);

  expect((await walkOn(phone)).map((door) => `${door.stop}: ${doorLine(door)}`)).toEqual([
    "1: 100 Elm St",
    "2: 102 Elm St",
    "2: 102 Elm St #2",
    "2: 102 Elm St #10",
    "3: 104 Elm St",
    "4: 7 Elm St",
  ]);
});

test("a phone takes the same addresses for one door as the server does", async () => {
  const listed = {
    house_number: "6 B",
    street: "N OAK ST",
    unit: "APT 10",
    city: "AMES",
    zip_code: "50010",
  };
  const same = [
    { unit: "10" },
    { unit: "Unit #10" },
    { street: "North Oak Street," },
    { street: "N. Oak St." },
    { house_number: "6b", city: "Ames", zip_code: "" },
  ];
  const other = [
    { unit: "1" },
    { unit: "" },
    { street: "S Oak St" },
    { street: "N Oak Ave" },
    { house_number: "6" },
    { city: "Boone" },
  ];
  const keyOf = (door) =>
    campaign.query("select private.door_key($1, $2, $3, $4, $5)", Object.values(door));

  for (const change of [...same, ...other]) {
    const typed = { ...listed, ...change };
    const [[one], [another]] = [await keyOf(listed), await keyOf(typed)];
    expect([change, isSameDoor(listed, typed), one.door_key === another.door_key]).toEqual([
      change,
      same.includes(change),
      same.includes(change),
    ]);
  }
});

test("an address that two volunteers added, or that was cut, is one door with all its visits", async () => {
  const { turf, phone } = await walking();
  const partner = await phoneWithTurf(turf);
  await add(partner, turf, "7");
  await partner.sync();
  for (const number of ["102", "7"]) {
    const doorId = await add(phone, turf, number);
    await knock(phone, await phone.db.turf_doors.get(doorId));
    await putBookmark(phone.db, { turf: await phone.db.turfs.get(turf.id), doorId });
  }
  await phone.sync();

  expect(await statesOn(phone)).toEqual(["waiting", "knocked", "waiting", "knocked"]);
  expect((await walkOn(phone))[1].people).toMatchObject([{ name: expect.stringMatching(/^Bo/) }]);
  expect(doorLine((await shownOn(phone)).door)).toBe("7 Elm St");
});

test("the walk passes over a partner's doors, and goes round for one that was skipped", async () => {
  const { turf, phone, doors } = await walking();
  const partner = await phoneWithTurf(turf);
  await knock(partner, doors[2]);
  await partner.sync();
  await phone.sync();

  const walk = await walkOn(phone);
  expect(walk[2].latest).toMatchObject({ result: "not_home", is_mine: false });
  expect(nextDoor(walk, doors[1].id).id).toBe(doors[0].id);
  expect(progressOf(walk)).toEqual({ knocked: 1, total: 3 });
});

test("a partner's visit never changes the door on screen, but after a break it opens on the next", async () => {
  const { turf, phone, doors } = await walking();
  await putBookmark(phone.db, { turf: { id: turf.id, name: "Turf 1" }, doorId: doors[1].id });
  const partner = await phoneWithTurf(turf);
  await knock(partner, doors[1]);
  await partner.sync();
  await phone.sync();

  expect((await shownOn(phone)).door.id).toBe(doors[1].id);
  expect((await shownOn(phone, Date.now() + HOUR)).door.id).toBe(doors[2].id);
});

test("an earlier round's visit is history, and leaves the door to be knocked", async () => {
  const { turf, phone, doors } = await walking([["Ada"]]);
  await knock(phone, doors[0], { result: "refused" });
  await phone.sync();
  const later = await addTurf(campaign, []);
  await campaign.query(
    `insert into private.turf_doors (turf_id, door_id, position, voter_ids)
    select $1, door_id, position, voter_ids from private.turf_doors where turf_id = $2`,
    [later.id, turf.id],
  );

  expect(await walkOn(await phoneWithTurf(later))).toMatchObject([
    { state: "waiting", latest: undefined, visits: [{ result: "refused" }] },
  ]);
});

test("Do Not Walk closes a door at once and with no signal, and staff's lifting it opens it", async () => {
  const { phone, doors } = await walking();
  const id = await knock(phone, doors[1], { result: "do_not_walk" });
  expect(await statesOn(phone)).toEqual(["waiting", "closed", "waiting"]);
  await phone.sync();
  expect(await statesOn(phone)).toEqual(["waiting", "closed", "waiting"]);

  await campaign.query("delete from private.do_not_walk where visit_id = $1", [id]);
  await phone.sync();
  expect(await statesOn(phone)).toEqual(["waiting", "knocked", "waiting"]);
});

test("a door whose people have all voted is skipped, and not counted", async () => {
  const { phone, doors } = await walking();
  const voted = "update private.voters set ballot = 'returned' where door_id = $1";
  await campaign.query(voted, [doors[0].door_id]);
  await phone.sync();

  expect((await shownOn(phone)).door.id).toBe(doors[1].id);
  expect(progressOf(await walkOn(phone))).toEqual({ knocked: 0, total: 2 });
});

test("a door that was cut with no names, as one that a volunteer found, is still to be knocked", async () => {
  expect(await statesOn((await walking([[]])).phone)).toEqual(["waiting"]);
});

test("Come Back stands until that same person is reached", async () => {
  const { phone, doors } = await walking();
  const [ada, al] = doors[0].people;
  async function reasonAfter(result, person?) {
    phone.device.clock.errorMs += 1000;
    await knock(phone, doors[0], { result, voter_id: person?.id ?? null });
    return reasonToReturn((await walkOn(phone))[0]);
  }

  expect(await reasonAfter("not_home")).toBe("not_home");
  expect(await reasonAfter("come_back", ada)).toBe("come_back");
  expect(await reasonAfter("canvassed", al)).toBe("come_back");
  expect(await reasonAfter("not_home")).toBe("come_back");
  expect(await reasonAfter("refused", ada)).toBe(null);
});

test("a turf is whole only once the last page of its download has come", async () => {
  const { turf, phone: partner, doors } = await walking();
  for (const door of doors) await knock(partner, door);
  await partner.sync();
  const before = await newPhone(await newVerifiedSupporter());
  await before.sync();
  await assign(before.owner, turf);

  const phone = openApp(before.device, before.owner, { pageSize: 2 });
  const seen = [];
  const look = meanwhile(async () => seen.push((await readWalks(phone.db)).current));
  phone.network.always(look);
  await phone.sync();

  const partway = seen.filter((walk) => walk.turf && progressOf(walk.doors).knocked < 3);
  expect(partway.map(({ doors }) => doors.length)).toContain(3);
  expect(partway.filter(({ isWhole }) => isWhole)).toEqual([]);
  expect((await readWalks(phone.db)).current.isWhole).toBe(true);
});

test("P9: a result begun before the script changed and the turf was taken away arrives as it was asked", async () => {
  const addScript = (text) =>
    campaign.query(
      `insert into private.scripts (version, opening, questions)
      select coalesce(max(version), 0) + 1, 'Hello', $1::text::jsonb from private.scripts`,
      [JSON.stringify([{ text, choices: ["Yes", "No"] }])],
    );
  await addScript("Asked?");
  const { turf, phone, doors } = await walking();
  const { script, current } = await readWalks(phone.db);
  await putBookmark(phone.db, { turf: current.turf, doorId: doors[0].id });
  const seen = { door: doors[0], voterId: doors[0].people[0].id, script };
  const form = { ...EMPTY_VISIT_FORM, result: "canvassed", answers: [1] };

  await addScript("Reworded?");
  await unassign(phone.owner);
  await phone.sync();
  expect(await readWalks(phone.db)).toMatchObject({ lostTurf: "Turf 1", hasSynced: true });
  const { value } = checkVisitDraft({ seen, form });
  await phone.outbox.record([visitTo(seen.door, value, crypto.randomUUID())]);
  await phone.sync();

  const stored = "select script_id, answers from private.visits where turf_id = $1";
  expect(await campaign.query(stored, [turf.id])).toEqual([{ script_id: script.id, answers: [1] }]);
});

test("what was ticked under Canvassed is dropped with it, and a long note is refused by name", () => {
  const seen = { voterId: null, script: { id: crypto.randomUUID(), questions: [{}] } };
  const ticked = { ...EMPTY_VISIT_FORM, support: 1, follow_ups: ["yard_sign"], answers: [0] };
  const checked = (more) => checkVisitDraft({ seen, form: { ...ticked, ...more } });

  expect(checked({ result: "moved" }).value).toMatchObject({
    support: null,
    follow_ups: [],
    script_id: null,
    answers: [],
  });
  expect(checked({}).errors).toEqual({ result: "Choose what happened." });
  expect(checked({ result: "moved", note: "x".repeat(501) }).errors.note).toMatch(/501.*500/);
});

test("a refused visit says whom it was for and what was entered, and Undo clears it away", async () => {
  const { phone, doors } = await walking();
  const stranger = doors[1].people[0];
  const door = { ...doors[0], people: [stranger] };
  await knock(phone, door, { voter_id: stranger.id, result: "canvassed", support: 2, note: "Dog" });
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([
    { state: "refused", subject: "Bo Sample, 100 Elm St: Canvassed", typed: "Leans our way · Dog" },
  ]);

  await takeBack(phone, { door, visit: (await walkOn(phone))[0].latest });
  expect(await phone.unsent()).toEqual([]);
  expect(await statesOn(phone)).toEqual(["waiting", "waiting", "waiting"]);
});

test("Navigate goes to the pin, or with none to the address", () => {
  const door = { house_number: "1", street: "A & B St", unit: "2", city: "Ames", zip_code: "" };
  expect(directionsUrl({ ...door, longitude: -93.6, latitude: 42 }, "driving", "iPhone")).toBe(
    "https://maps.apple.com/?daddr=42%2C-93.6&dirflg=d",
  );
  const url = directionsUrl({ ...door, longitude: null, latitude: null }, "walking", "Android");
  expect(new URL(url).searchParams.get("destination")).toBe("1 A & B St, Ames");
});
