import { afterAll, beforeAll, expect, test } from "vitest";
import { unlistedPeople } from "#domain/doors/talks.ts";
import { beginFix, checkFix, entryOf } from "#domain/doors/visit-fix.ts";
import { checkVisitDraft } from "#domain/doors/visit-form.ts";
import { openTalk, openUndone, openWholeDoor } from "#domain/doors/visit-opening.ts";
import { recordVisit, visitTo } from "#domain/mutations/record-visit.ts";
import { takeBack } from "#features/field/doors/take-back.ts";
import { readItem } from "#features/staff/inbox/read-item.ts";
import { readWalks } from "#store/walk-queries.ts";
import { openCampaign } from "../support/campaign.ts";
import { exportedVisits } from "../support/exported-visits.ts";
import { newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { followUpsIn, knock } from "../support/turfs.ts";

// A campaign of its own, since the latest script is everyone's.
let campaign;

beforeAll(async () => {
  campaign = await openCampaign();
});

afterAll(() => campaign.close());

const [FARM, RENT, VOTE] = ["Farm?", "Rent?", "Vote?"].map((text) => ({
  text,
  choices: ["Yes", "No"],
}));

async function addScript(...questions) {
  const [{ id }] = await campaign.query(
    `insert into private.scripts (version, opening, questions)
    select coalesce(max(version), 0) + 1, 'Hello', $1::text::jsonb from private.scripts returning id`,
    [JSON.stringify(questions)],
  );
  return id;
}

async function shownOn({ db }) {
  const { current, script } = await readWalks(db);
  return { door: current.doors[0], doors: current.doors, script };
}

async function tap(phone, person) {
  const { door, script } = await shownOn(phone);
  return openTalk(door, script, person?.id ?? null, person?.unlistedId);
}

/** Taps a name, or with null "Someone else", changes the form, saves and syncs. */
async function talk(phone, person, changes) {
  const { seen, form } = await tap(phone, person);
  const { value } = checkVisitDraft({ seen, form: { ...form, ...changes } });
  await knock(phone, seen.door, value);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
}

async function undoLatest(phone) {
  const { door } = await shownOn(phone);
  await takeBack(phone, { door, visit: door.latest });
  await phone.sync();
  return door.latest;
}

async function atTheDoor(names = ["Gus", "Hana"]) {
  const scriptId = await addScript(FARM, RENT);
  const homes = [names.map((first_name) => ({ first_name })), [{ first_name: "Ivy" }]];
  const canvass = await newCanvass(homes, campaign);
  const { staff, captain, here, inRound, precinctId } = canvass;
  const turf = await canvass.cut();
  const { phone } = await canvass.phoneFor(turf);
  const { door } = await shownOn(phone);
  const round = inRound.target_round_id;
  return {
    ...{ staff, phone, door, scriptId, turf, captain },
    gus: door.people[0],
    partner: async () => (await canvass.phoneFor(turf)).phone,
    lines: () => exportedVisits(staff, round),
    inbox: () => followUpsIn(staff, { city: precinctId }),
    picked: async (criteria) =>
      (await rpc(captain, "count_round", { ...here, criteria }))[0].people,
    tally: async (script = scriptId) =>
      (await rpc(staff, "tally_script", { script })).map((row) => Object.values(row).join(" ")),
    async support() {
      const [{ support }] = await rpc(staff, "get_door_results", { round });
      expect((await canvass.board()).tally.support).toEqual(support);
      return support;
    },
  };
}

test("a talk with someone else belongs to no voter in the export, the inbox, a round or a sheet", async () => {
  const { phone, door, gus, lines, inbox, picked, captain, turf } = await atTheDoor();
  await knock(phone, door, { result: "canvassed", support: 2, follow_ups: ["yard_sign"] });
  await phone.sync();

  expect(await lines()).toMatchObject([
    { "First name": "", Support: "2", "Someone else": "yes", "Whole door": "no" },
  ]);
  const [item] = (await inbox()).map(readItem);
  expect(JSON.stringify(item)).not.toMatch(/Gus|Hana/);
  expect(item.details).toContainEqual(["Asked by", "Someone who is not on the voter list"]);
  expect(await picked({ support: ["none"], results: ["none"] })).toBe(3);
  const [{ people }] = (await rpc(captain, "print_turf", turf)).doors;
  expect(people.map(({ last_result }) => last_result)).toEqual(["none", "none"]);
  expect((await tap(phone, gus)).form).toMatchObject({ support: null, follow_ups: [] });
});

test("someone else's refusal is theirs alone, but Not Home is the whole door's", async () => {
  const { phone, lines, picked } = await atTheDoor();
  await talk(phone, null, { result: "refused" });
  expect(await picked({ results: ["refused"] })).toBe(0);

  await talk(phone, null, { result: "not_home" });
  expect((await lines()).map((line) => `${line["First name"]}: ${line.Result}`)).toEqual([
    ": Refused",
    "Gus: Not Home",
    "Hana: Not Home",
  ]);
});

async function unlistedOn(phone) {
  const { door } = await shownOn(phone);
  return unlistedPeople(door).map((unlistedId) => ({ unlistedId }));
}

test("two unlisted people at one door both count, and each can be corrected", async () => {
  const { phone, lines, tally, support, inbox } = await atTheDoor();
  await talk(phone, null, { support: 1, answers: [0, 0], follow_ups: ["yard_sign"] });
  expect((await tap(phone, null)).form).toMatchObject({ support: null, answers: [null, null] });
  await talk(phone, null, { support: 5, answers: [0, null] });
  expect([await tally(), await support()]).toEqual([
    ["0 0 2", "1 0 1"],
    [1, 0, 0, 0, 1],
  ]);

  const [first, second] = await unlistedOn(phone);
  expect((await tap(phone, second)).form).toMatchObject({ support: 5, follow_ups: [] });
  for (const support of [3, 2]) await talk(phone, first, { support });
  expect(await unlistedOn(phone)).toEqual([first, second]);
  expect(await support()).toEqual([0, 1, 0, 0, 1]);
  expect(await inbox()).toHaveLength(1);
  expect((await lines()).filter((line) => line["Latest talk"] === "yes")).toMatchObject([
    { Support: "5", "Answer 2": "", "Yard sign": "no" },
    { Support: "2", "Answer 2": "Yes", "Yard sign": "yes" },
  ]);
});

test("0.1.0's talks with no name are one person's, who can be corrected and is not the next", async () => {
  const { phone, door, support } = await atTheDoor();
  for (const support of [3, 4]) await knock(phone, door, { result: "canvassed", support });
  await talk(phone, null, { support: 1 });
  expect(await support()).toEqual([1, 0, 0, 1, 0]);

  await talk(phone, (await unlistedOn(phone))[0], { support: 5 });
  expect(await support()).toEqual([1, 0, 0, 0, 1]);
  expect(await unlistedOn(phone)).toHaveLength(2);
});

test("erasing the only voter at a door leaves a talk with someone else", async () => {
  const { staff, phone, gus, lines } = await atTheDoor(["Gus"]);
  await talk(phone, null, { support: 2 });
  await rpc(staff, "erase_person", { record_ids: [gus.id] });
  expect(await lines()).toMatchObject([{ Support: "2" }]);
});

test("a talk opens with what was saved, and one more answer adds to it", async () => {
  const { phone, gus, lines, tally, support } = await atTheDoor();
  const saved = { support: 2, answers: [0, null], follow_ups: ["yard_sign"], note: "Dog" };
  await talk(phone, gus, saved);
  expect((await tap(phone, gus)).form).toMatchObject(saved);
  await talk(phone, gus, { answers: [0, 1] });

  expect([await tally(), await support()]).toEqual([
    ["0 0 1", "1 1 1"],
    [0, 1, 0, 0, 0],
  ]);
  expect(await lines()).toMatchObject([
    { "Latest talk": "no", "Answer 2": "" },
    { "Latest talk": "yes", Support: "2", "Answer 1": "Yes", "Answer 2": "No", Note: "Dog" },
  ]);
});

test("a phone of 0.1.0 sends only the new answer, and the earlier ones still count", async () => {
  const { phone, door, gus, scriptId, lines, tally } = await atTheDoor();
  const withGus = { voter_id: gus.id, result: "canvassed", script_id: scriptId };
  const first = { support: 2, answers: [0, null], follow_ups: ["yard_sign"] };
  for (const fields of [first, { answers: [null, 1] }]) {
    await knock(phone, door, { ...withGus, ...fields });
    await phone.sync();
  }

  expect(await tally()).toEqual(["0 0 1", "1 1 1"]);
  expect((await tap(phone, gus)).form).toMatchObject({ ...first, answers: [0, 1] });
  expect((await lines())[1]).toMatchObject({
    Support: "2",
    "Yard sign": "yes",
    "Answer 1": "Yes",
    "Answer 2": "No",
  });
});

test("what is cleared stops counting everywhere, and Undo brings it back", async () => {
  const { phone, gus, lines, tally, support, inbox, picked } = await atTheDoor();
  await talk(phone, gus, { support: 1, answers: [0, 1], follow_ups: ["volunteer"] });
  const cleared = { support: null, answers: [null, 1], follow_ups: [] };
  await talk(phone, gus, cleared);

  expect([await tally(), await support(), await inbox()]).toEqual([["1 1 1"], [0, 0, 0, 0, 0], []]);
  expect(await picked({ support: ["1"] })).toBe(0);
  expect((await tap(phone, gus)).form).toMatchObject(cleared);
  expect((await lines())[1]).toMatchObject({ Support: "", "Answer 1": "", "Will volunteer": "no" });

  const undone = await undoLatest(phone);
  expect([await tally(), await support()]).toEqual([
    ["0 0 1", "1 1 1"],
    [1, 0, 0, 0, 0],
  ]);
  expect(await inbox()).toHaveLength(1);
  const { door, script } = await shownOn(phone);
  expect(checkVisitDraft(openUndone(door, script, undone)).value).toMatchObject({
    ...cleared,
    amends: [door.latest.id],
  });
});

test("a partner's answer that the form never showed is not cleared, nor their note copied", async () => {
  const { phone, gus, partner, tally } = await atTheDoor();
  const other = await partner();
  await talk(phone, gus, { answers: [0, null] });
  await talk(other, gus, { answers: [null, 1], note: "Theirs" });
  await talk(phone, gus, { answers: [1, null] });

  expect(await tally()).toEqual(["0 1 1", "1 1 1"]);
  expect((await tap(phone, gus)).form).toMatchObject({ answers: [1, 1], note: "" });
});

test("a wish that is saved again is one item, with the corrected note, even once it is done", async () => {
  const { staff, phone, gus, inbox } = await atTheDoor();
  await talk(phone, gus, { follow_ups: ["yard_sign"], note: "By the gate" });
  const [{ form, id }] = await inbox();
  const changes = { status: "done" };
  await rpc(staff, "update_inbox_item", { item_form: form, item_id: id, changes });
  await talk(phone, gus, { note: "By the fence" });

  expect(await inbox()).toMatchObject([{ id, status: "done", fields: { note: "By the fence" } }]);
});

test("after a rewording, each answer stays with its own question and counts once", async () => {
  const { phone, gus, tally } = await atTheDoor();
  await talk(phone, gus, { answers: [0, 1] });
  const reworded = await addScript(RENT, VOTE);
  await phone.sync();

  expect(await tap(phone, gus)).toMatchObject({
    form: { answers: [1, null] },
    seen: { formerAnswers: [["Farm?", "Yes"]] },
  });
  await talk(phone, gus, { answers: [1, 0] });
  expect([await tally(), await tally(reworded)]).toEqual([["0 0 1"], ["0 1 1", "1 0 1"]]);
});

test("a talk cannot take back what another person said", async () => {
  const { phone, door, gus, support } = await atTheDoor();
  const id = await knock(phone, door, { voter_id: gus.id, result: "canvassed", support: 1 });
  await knock(phone, door, { voter_id: door.people[1].id, result: "canvassed", amends: [id] });
  await phone.sync();
  expect(await support()).toEqual([1, 0, 0, 0, 0]);

  const visit = { id: crypto.randomUUID(), turf_door_id: door.id, result: "canvassed" };
  expect(await phone.owner.attempt("visit.record", { ...visit, amends: [null] })).not.toBe(
    "applied",
  );
});

test("no literature is left with Do Not Walk, by the form or by a phone of 0.1.0", async () => {
  const { phone, door, lines } = await atTheDoor(["Gus"]);
  const { seen, form } = openWholeDoor(door, null, true);
  const results = ["not_home", "moved", "deceased", "inaccessible", "do_not_walk"];
  const left = (result) =>
    checkVisitDraft({ seen, form: { ...form, result } }).value.left_literature;
  expect(results.filter(left)).toEqual(["not_home"]);

  for (const result of results) await knock(phone, door, { result, left_literature: true });
  await phone.sync();
  expect((await lines()).filter((line) => line["Left literature"] === "yes")).toMatchObject([
    { Result: "Not Home" },
  ]);
});

test("a refused visit is fixed with its answers as they were asked, and arrives once", async () => {
  const { phone, door, gus, scriptId, lines } = await atTheDoor();
  const [ivy] = (await shownOn(phone)).doors[1].people;
  const said = { result: "canvassed", support: 2, script_id: scriptId, answers: [1, 0] };
  await knock(phone, door, { ...said, voter_id: ivy.id });
  await addScript(VOTE);
  await phone.sync();

  const [refused] = await phone.unsent();
  const visit = recordVisit.inputOf(refused);
  const { doors, script } = await shownOn(phone);
  const fix = { ...beginFix(visit, doors, script), whom: gus.id };
  const { value } = checkFix(visit, entryOf(visit, fix, script));
  await phone.outbox.fix(refused.id, visitTo(door, value, visit.id));
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await lines()).toMatchObject([
    { "First name": "Gus", Support: "2", "Question 1": "Farm?", "Answer 1": "No" },
  ]);
  expect(checkFix(visit, entryOf(visit, fix, null)).value).toMatchObject(said);
});
