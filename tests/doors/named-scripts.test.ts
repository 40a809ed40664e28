import { afterAll, beforeAll, expect, test } from "vitest";
import { starterScripts } from "#campaign/starter-scripts.ts";
import { questionsAsked } from "#domain/doors/script-asking.ts";
import { checkVisitDraft } from "#domain/doors/visit-form.ts";
import { openTalk } from "#domain/doors/visit-opening.ts";
import { readScript } from "#store/script-queries.ts";
import { readWalks } from "#store/walk-queries.ts";
import { syncedTables as released } from "../fixtures/0.1.0/parsers.js";
import { dial, linesOn, openBank, phoneWithSheet } from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { newStaffMember } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

const { chase, turnout } = starterScripts;

// A campaign of its own, since the default is everyone's.
let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', 'Ward 1', 'Story')",
  );
  await rpc(staff, "save_script", { content: { opening: "The usual", questions: [] }, seen: 0 });
});

afterAll(() => campaign.close());

async function addScript(content, script_name = crypto.randomUUID()) {
  const named_script_id = crypto.randomUUID();
  await rpc(staff, "save_script", { content, seen: 0, named_script_id, script_name });
  return named_script_id;
}

function choose({ round_id }, round_script?: string) {
  const round = { target_round_id: round_id, round_name: round_id, round_criteria: {} };
  return rpc(staff, "save_round", { ...round, round_script });
}

async function walkingWith(content, homes = [["Ada", "Al"]]) {
  const named = await addScript(content);
  const turf = await addTurf(campaign, homes);
  await choose(turf, named);
  const phone = await phoneWithTurf(turf, campaign);
  const [door] = await doorsOn(phone);
  const script = await readScript(phone.db, turf.id);

  async function talk(person, answers) {
    const said = { result: "canvassed", voter_id: person.id, script_id: script.id, answers };
    const id = await knock(phone, door, { ...said, is_unlisted: false }, script);
    await phone.sync();
    return (await phone.db.visits.get(id)).answers;
  }
  return { named, turf, phone, door, script, talk };
}

test("a phone gets the script of each turf that it holds, follows a change, and gets no other", async () => {
  const { named, turf, phone } = await walkingWith({ opening: "Ours", questions: [] });
  const unheld = await addScript({ opening: "Unheld", questions: [] });
  const other = await addTurf(campaign);
  await assign(phone.owner, other);
  async function openings() {
    await phone.sync();
    const scripts = [turf.id, other.id, null].map((id) => readScript(phone.db, id));
    return (await Promise.all(scripts)).map(({ opening }) => opening);
  }

  expect(await openings()).toEqual(["Ours", "The usual", "The usual"]);
  expect(JSON.stringify(await phone.db.scripts.toArray())).not.toContain("Unheld");

  const content = { opening: "Reworded", questions: [] };
  expect(await rpc(staff, "save_script", { content, seen: 1, named_script_id: named })).toBe(2);
  await choose(other, unheld);
  // As 0.1.0 saves a round.
  await choose(turf);
  expect(await openings()).toEqual(["Reworded", "Unheld", "The usual"]);
  expect((await rpc(staff, "print_turf", { target_turf_id: other.id })).script.opening).toBe(
    "Unheld",
  );

  await choose(turf, "");
  expect(await openings()).toEqual(["The usual", "Unheld", "The usual"]);
  await expect(choose(turf, crypto.randomUUID())).rejects.toThrow("no such script");
});

test("an answer against its condition, from a script as 0.1.0 stored it, is kept and shown", async () => {
  const { phone, door, script, talk } = await walkingWith(turnout);
  const old = released.scripts.parse((await phone.db.scripts.toArray())[0]);
  expect(old).toMatchObject({ id: script.id, opening: expect.stringContaining("I'm (your name)") });
  expect(old.questions[1]).toEqual({
    text: `(Only after “Not sure” or “No” to “${turnout.questions[0].text}”) What might keep you from voting?`,
    choices: turnout.questions[1].choices,
  });
  const [ada] = door.people;
  expect(await talk(ada, [0, 2])).toEqual([0, 2]);

  const draft = openTalk((await readWalks(phone.db)).current.doors[0], script, ada.id);
  expect(questionsAsked(script.questions, draft.form.answers, "none")).toHaveLength(2);
  expect(checkVisitDraft(draft).value.answers).toEqual([0, 2]);
});

test("a phone of 0.1.0 reads no placeholder, and is told whom each question is for", async () => {
  const asks = { text: "Is it {voter}?", choices: ["Yes, {volunteer}", "No"], ballots: ["sent"] };
  const next = { text: "Sure?", choices: ["Yes", "No"], only_if: { question: 0, choices: [0] } };
  const { phone, turf } = await walkingWith({ ...chase, questions: [asks, next] });
  const old = released.scripts.parse((await phone.db.scripts.toArray())[0]);
  expect(JSON.stringify(old)).not.toMatch(/\{vo/);
  expect(old.questions.map(({ text }) => text)).toEqual([
    "(Only if their ballot is mailed) Is it (their name)?",
    "(Only after “Yes, (your name)” to “Is it (their name)?”) Sure?",
  ]);

  const printed = await rpc(staff, "print_turf", { target_turf_id: turf.id });
  expect(released.scripts.parse(printed.script)).toEqual(old);
  expect(printed.written_script.questions).toEqual([asks, next]);
});

test("a shared question counts each person once, by their latest answer at a door or on the phone", async () => {
  const shared = { text: "Do you keep bees?", choices: ["Yes", "No"] };
  const { turf, door, talk } = await walkingWith({ opening: "Hi", questions: [shared] });
  const [ada, al] = door.people;
  await talk(ada, [0]);
  await talk(al, [0]);

  const hives = { text: "Many?", choices: ["Yes", "No"], only_if: { question: 0, choices: [1] } };
  const reordered = { ...shared, choices: ["No", "Yes"] };
  const named_script_id = await addScript({ opening: "Hello", questions: [reordered, hives] });
  await campaign.query("update private.voters set phone = '7125550142' where id = $1", [ada.id]);
  const bank = await openBank(staff, { town: [turf.city] }, { named_script_id });
  const phone = await phoneWithSheet(bank);
  const script = await readScript(phone.db, bank.id);
  const said = { result: "canvassed", record_id: ada.id, script_id: script.id, answers: [0, 0] };
  await dial(phone, (await linesOn(phone))[0], said);
  await phone.sync();

  const tally = () => rpc(staff, "tally_question", { wording: shared.text });
  const saidNo = () =>
    rpc(staff, "count_list", { filter: { answer: { question: shared.text, choices: ["No"] } } });
  expect(await tally()).toEqual([
    { choice: "No", people: 1 },
    { choice: "Yes", people: 1 },
  ]);
  expect(await saidNo()).toMatchObject({ people: 1 });
  expect(await rpc(staff, "tally_script", { script: script.id })).toEqual([
    { question: 0, choice: 0, answers: 1 },
    { question: 1, choice: 0, answers: 1 },
  ]);
  const known = (await rpc(staff, "list_questions")).find(({ text }) => text === shared.text);
  expect(known.scripts).toHaveLength(2);

  await talk(ada, [0]);
  expect(await tally()).toEqual([{ choice: "Yes", people: 2 }]);
  expect(await saidNo()).toMatchObject({ people: 0 });
});

test("when a round changes scripts, a talk opens with its answer, which can be taken back", async () => {
  const shared = { text: "Do you fish?", choices: ["Yes", "No"] };
  const { turf, phone, door, talk } = await walkingWith({ opening: "Hi", questions: [shared] });
  await talk(door.people[0], [1]);
  const spanish = { text: "¿Pesca?", choices: ["Sí", "No"] };
  await choose(turf, await addScript({ opening: "Hi", questions: [{ ...shared, spanish }] }));
  await phone.sync();

  const { current, script } = await readWalks(phone.db);
  const draft = openTalk(current.doors[0], script, door.people[0].id);
  expect(draft.form.answers).toEqual([1]);
  const cleared = checkVisitDraft({ ...draft, form: { ...draft.form, answers: [null] } });
  await knock(phone, door, cleared.value, script);
  await phone.sync();
  expect(await rpc(staff, "tally_question", { wording: shared.text })).toEqual([]);
});

test("names are one to a script, and the default moves but is never retired", async () => {
  const [usual] = await rpc(staff, "list_named_scripts");
  const named = await addScript(chase, "Chase");
  const change = (named_script_id, what) =>
    rpc(staff, "change_script", { named_script_id, ...what });

  await expect(addScript(chase, " CHASE")).rejects.toThrow("already a script");
  await expect(addScript(chase, " ")).rejects.toThrow("needs a name");
  await expect(change(named, { script_name: usual.name })).rejects.toThrow("already a script");
  await expect(change(usual.id, { is_retired: true })).rejects.toThrow("cannot be retired");
  await change(named, { make_default: true });
  await change(usual.id, { is_retired: true });

  const listed = await rpc(staff, "list_named_scripts");
  expect(listed[0]).toMatchObject({ name: "Chase", is_default: true, has_spanish: true });
  expect(listed.at(-1)).toMatchObject({ id: usual.id, is_retired: true });
  await change(usual.id, { make_default: true });
});

test("a save as 0.1.0 makes it keeps the Spanish and the conditions that it could not see", async () => {
  const [usual] = await rpc(staff, "list_named_scripts");
  await rpc(staff, "change_script", {
    named_script_id: await addScript(turnout),
    make_default: true,
  });
  const added = { text: "Do you farm?", choices: ["Yes", "No"] };
  const bare = turnout.questions.map(({ text, choices }) => ({ text, choices }));
  const content = { opening: turnout.opening, questions: [added, ...bare] };

  expect(await rpc(staff, "save_script", { content, seen: 1 })).toBe(2);
  const [parent, child] = turnout.questions;
  expect((await rpc(staff, "list_scripts"))[0]).toMatchObject({
    words: turnout.words,
    spanish: turnout.spanish,
    questions: [added, parent, { ...child, only_if: { ...child.only_if, question: 1 } }],
  });
  await rpc(staff, "change_script", { named_script_id: usual.id, make_default: true });
});

const first = { text: "Farm?", choices: ["Yes", "No"] };
const then = (parts) => ({ questions: [first, { ...first, text: "Rent?", ...parts }] });

test.each([
  [{ opening: "Hi {votr}" }, "“{votr}” is not a placeholder"],
  [{ spanish: { opening: "Hola {voter" } }, "“{voter” is not a placeholder"],
  [{ words: { letter: "Hi" } }, "no words called “letter”"],
  [{ words: { text_message: "a".repeat(481) } }, "1 to 480"],
  [{ words: null }, "must each be an object"],
  [then({ only_if: { question: 1, choices: [0] } }), "only on an earlier one"],
  [then({ only_if: { question: -1, choices: [0] } }), "only on an earlier one"],
  [then({ only_if: { question: 0, choices: [2] } }), "does not offer"],
  [then({ only_if: { question: 0, choices: [] } }), "needs an answer"],
  [then({ ballots: ["lost"] }), "ballots must be among"],
  [then({ spanish: { text: "¿?", choices: ["a", "b", "c"] } }), "as many choices"],
  [then({ spanish: "Sí" }), "In Spanish"],
])("the server refuses faulty script %# in words", async (parts, words) => {
  await expect(addScript({ opening: "Hi", questions: [], ...parts })).rejects.toThrow(words);
});
