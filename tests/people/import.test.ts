import { randomInt } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  getPeopleImports,
  importPeople,
  previewPeople,
  takeBackPeople,
} from "#backend/people-import.ts";
import { recordDetails } from "#domain/people/page-words.ts";
import { personSchema } from "#domain/people/person.ts";
import { openCampaign } from "../support/campaign.ts";
import { optOut, standingOf } from "../support/consent.ts";
import { askThrough } from "../support/list-keeper.ts";
import { matchWaiting } from "../support/matching.ts";
import { newStaffMember, serviceClient } from "../support/people.ts";
import { importText, readText } from "../support/people-files.ts";
import { newAddress } from "../support/post-office.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { tablesHolding } from "../support/traces.ts";

// The matcher's queue is the whole campaign's, so these have a campaign of their own.

let campaign;
let staff;
let ask;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
  ask = askThrough(staff.api);
});

afterAll(() => campaign.close());

const column = async (text, ...values) =>
  (await campaign.query(text, values)).flatMap(Object.values);
const newNumber = () => `641${randomInt(2_000_000, 9_999_999)}`;
const fatesOf = ({ rows }) => rows.map(({ fate }) => fate);
const counts = async ({ id }) => (await ask(getPeopleImports({ only_id: id })))[0].people;
const people = async (filter) => (await rpc(staff, "count_list", { filter })).people;
const recordsOf = ({ id }) =>
  column("select id from private.imported_people where import_id = $1 order by place", id);
const standings = (number) =>
  Promise.all(["call", "text"].map((channel) => standingOf(campaign, number, channel)));

let houses = 0;

async function newVoter(first: string, last: string) {
  const voter = { regn: String(700_000 + ++houses), phone: newNumber(), home: `${houses} Oak St` };
  const [id] = await column(
    `with door as (
      insert into private.doors (house_number, street, city) values ($1, 'Oak St', 'Ames') returning id
    )
    insert into private.voters (door_id, regn_num, first_name, last_name, phone)
    select id, $2, $3, $4, $5 from door returning id`,
    ...[String(houses), voter.regn, first, last, voter.phone],
  );
  return { ...voter, id };
}

test("rows are linked by id at once, and the rest only as the matcher gets to them", async () => {
  const [bob, cy, di] = [
    await newVoter("Robert", "Lund"),
    await newVoter("Cyrus", "Moe"),
    await newVoter("Dinah", "Noll"),
  ];
  const text = `REGN_NUM,Name,Address,City,Gift
0${bob.regn},Bob Lund,,,$250
${cy.regn},Wanda Moe,,,5
,Dinah Noll,${di.home},Ames,500
,Ezra Fresh,900 Far Rd,Boone,
999,,,,`;
  const fates = ["linked", "doubted", "to_match", "to_match", "nobody"];
  expect(fatesOf({ rows: await previewPeople(ask, readText(text).rows) })).toEqual(fates);
  expect(await column("select id from private.imported_people")).toEqual([]);

  const done = await importText(staff, text, { keep: ["Gift"], tag: "Donor" });
  expect(fatesOf(done)).toEqual(fates);
  expect(await counts(done)).toMatchObject({ linked: 1, to_review: 1 });
  await matchWaiting(campaign);
  expect(await counts(done)).toEqual({ linked: 2, to_review: 1, new: 1, to_match: 0 });

  const generous = { column_between: { name: "Gift", from: 100 } };
  expect(await people({ all: [generous, { source: ["voter"] }] })).toBe(2);
  expect(await people({ all: [{ import: [done.id] }, { tag: ["donor"] }] })).toBe(4);
  expect(await rpc(staff, "search_people", { search: "ezra fresh" })).toHaveLength(1);
  const page = personSchema.parse(await rpc(staff, "get_person", { record_id: bob.id }));
  expect(recordDetails(page.records[1])).toContain("Gift: 250");
  expect(await logged(staff, "people_imported")).toMatchObject([{ rows: 4 }]);
});

test("an interrupted import goes on, and the same people again are nobody new", async () => {
  const text = `Name,Email\nFay Gold,${newAddress()}\nGil Hart,${newAddress()}`;
  const before = await people({ all: [] });
  // The server has time for one row, and then the connection goes.
  let batches = 0;
  const cutOff = askThrough({
    rpc(name, given) {
      if (name !== "import_people") return staff.api.rpc(name, given);
      if (batches++ > 0) throw new Error("Offline");
      return staff.api.rpc(name, { ...given, rows: given.rows.slice(0, 1) });
    },
  });
  await expect(importPeople(cutOff, readText(text))).rejects.toThrow("Offline");

  const resumed = await importText(staff, text);
  expect(resumed.isRepeat).toBe(false);
  expect(await importText(staff, text)).toMatchObject({ id: resumed.id, isRepeat: true });
  expect(await recordsOf(resumed)).toHaveLength(2);
  await importText(staff, `${text}\nHal Ives,${newAddress()}`, { tag: "again" });
  expect(await people({ all: [] })).toBe(before + 3);
});

test("a flag closes its own channel, outlives the import, and can be withdrawn where it stands alone", async () => {
  const [ida, jo] = [await newVoter("Ida", "Kane"), await newVoter("Joan", "Lamb")];
  const own = newNumber();
  const done = await importText(
    staff,
    `REGN_NUM,Phone,Do Not Call,Do Not Text\n${ida.regn},,Y,\n${jo.regn},${own},,Y`,
  );
  expect(await standings(ida.phone)).toEqual(["opted_out", "not_asked"]);
  expect(await standings(own)).toEqual(["not_asked", "opted_out"]);
  expect(await standings(jo.phone)).toEqual(["not_asked", "not_asked"]);

  const ways = [{ address: ida.phone, channel: "call" }];
  await rpc(staff, "record_opt_outs", { record_id: ida.id, ways });
  await takeBackPeople(ask, done.id, false);
  expect(await standings(own)).toEqual(["not_asked", "opted_out"]);
  expect(await takeBackPeople(ask, done.id, true)).toEqual({ removed: 0, kept: 0, withdrawn: 2 });
  expect(await standings(own)).toEqual(["not_asked", "not_asked"]);
  expect(await standings(ida.phone)).toEqual(["opted_out", "not_asked"]);
});

test("no calls, and no contact at all, hold for each number that the person turns out to have", async () => {
  const [una, val, wes] = [
    await newVoter("Una", "Teague"),
    await newVoter("Val", "Ulmer"),
    await newVoter("Wes", "Vance"),
  ];
  const done = await importText(
    staff,
    `REGN_NUM,Name,Phone,Do Not Call,Do Not Contact
${una.regn},,${newNumber()},Y,
${val.regn},,${newNumber()},,Y
,W Vance,${newNumber()},Y,
,Wesley Vance,${newNumber()},,`,
  );
  const [, , refusing, between] = await recordsOf(done);
  await rpc(staff, "link_records", { one_id: refusing, other_id: between });
  await rpc(staff, "link_records", { one_id: between, other_id: wes.id });
  expect(await standings(una.phone)).toEqual(["opted_out", "not_asked"]);
  expect(await standings(val.phone)).toEqual(["opted_out", "opted_out"]);
  expect(await standings(wes.phone)).toEqual(["opted_out", "not_asked"]);

  const refusesCalls = { consent: { channel: "call", standing: "opted_out" } };
  expect(await people({ all: [{ import: [done.id] }, refusesCalls] })).toBe(3);
  const [{ lines }] = await campaign.query(
    "select private.exported_people(array[$1, $2]::uuid[]) as lines",
    [una.id, val.id],
  );
  expect(lines).toMatchObject([
    { do_not_contact: false, standings: { [una.phone]: { call: "opted_out" } } },
    { do_not_contact: true },
  ]);
});

test("a row follows the voter list: to its id, to a new number, and off the rolls", async () => {
  const [zed, laterId] = [await newVoter("Zed", "Young"), 700_001 + houses];
  const text = `REGN_NUM,Name,Do Not Call
${zed.regn},,Y
${laterId},Abe Zorn,Y
${laterId + 1},,Y`;
  const done = await importText(staff, text);
  expect(fatesOf(done)).toEqual(["linked", "unknown_id", "nobody"]);
  await matchWaiting(campaign);

  const [abe, bea] = [await newVoter("Abe", "Zorn"), await newVoter("Bea", "Zorn")];
  const number = newNumber();
  await column("update private.voters set phone = $1 where id = $2", number, zed.id);
  await column("select private.match_everyone_again()");
  await matchWaiting(campaign);
  expect(await standings(abe.phone)).toEqual(["opted_out", "not_asked"]);
  expect(await standings(number)).toEqual(["opted_out", "not_asked"]);

  expect(await importText(staff, text)).toMatchObject({ id: done.id, isRepeat: false });
  expect(await people({ import: [done.id] })).toBe(3);
  await column("update private.voters set left_at = now() where id = $1", bea.id);
  expect(await people({ import: [done.id] })).toBe(2);
});

test("a yes needs its source and wording, yields to any opt-out, and goes with the import", async () => {
  const addresses = [newAddress(), newAddress(), newAddress()];
  const text = ["Email", ...addresses].join("\n");
  const each = () => Promise.all(addresses.map((address) => standingOf(campaign, address)));
  await importText(staff, text);
  expect(await each()).toEqual(["not_asked", "not_asked", "not_asked"]);

  const consent = { source: "2026 form", wording: "Write me", channels: ["email"], column: null };
  await expect(importText(staff, text, { consent: { ...consent, wording: " " } })).rejects.toThrow(
    "The wording that they agreed to is required.",
  );
  await optOut(campaign, addresses[0]);
  const done = await importText({ api: await serviceClient(campaign) }, text, { consent });
  await optOut(campaign, addresses[1]);
  expect(await each()).toEqual(["opted_out", "opted_out", "agreed"]);
  await takeBackPeople(ask, done.id, true);
  expect(await each()).toEqual(["opted_out", "opted_out", "not_asked"]);
});

test("a file's support yields to ours, and taking it back keeps only what staff have added", async () => {
  const [kit, lee] = [await newVoter("Kit", "Marsh"), await newVoter("Lee", "Nash")];
  const support = (id) => column("select support from private.support_of($1)", id);
  await rpc(staff, "record_support", { report_id: kit.id, record_id: kit.id, support: 1 });
  const done = await importText(
    staff,
    `REGN_NUM,Name,City,Support,Job
${kit.regn},,,5,
${lee.regn},,,Lean Support,
,Mo Oakes,Boone,3,Welder
,Ned Pike,Boone,3,`,
    { tag: "old", keep: ["Job"] },
  );
  expect([await support(kit.id), await support(lee.id)]).toEqual([[1], [2]]);
  const [, , mo, ned] = await recordsOf(done);
  await rpc(staff, "add_note", { note_id: crypto.randomUUID(), record_id: mo, note: "Has a van" });

  expect(await takeBackPeople(ask, done.id, false)).toEqual({ removed: 3, kept: 1, withdrawn: 0 });
  expect([await support(kit.id), await support(lee.id)]).toEqual([[1], []]);
  expect(await rpc(staff, "get_person", { record_id: ned })).toBeNull();
  expect(await rpc(staff, "get_person", { record_id: mo })).toMatchObject({
    notes: [{ text: "Has a van" }],
    tags: [],
    support: null,
  });
  expect(await tablesHolding(campaign, ["Welder"])).toEqual([]);
  expect(await people({ tag: ["old"] })).toBe(0);
});

test("someone who has died leaves lists, new rounds and phones, until the import is taken back", async () => {
  const canvass = await newCanvass(homesOf("Opal", "Pearl", "Quin"), campaign);
  await column("update private.voters set van_id = first_name || 1 where last_name = 'Sample'");
  const { phone } = await canvass.phoneFor(await canvass.cut());
  async function namesOnPhone() {
    await phone.sync();
    const doors = await phone.db.turf_doors.toArray();
    return doors.flatMap(({ people }) => people.map(({ name }) => name)).sort();
  }

  const done = await importText(staff, "VANID,Deceased,Do Not Knock\nOpal1,Y,\nQuin1,,Y");
  expect(await namesOnPhone()).toEqual(["Pearl Sample"]);
  expect(await people({ precinct: [canvass.precinctId] })).toBe(2);
  expect((await (await canvass.newRound()).board()).doors).toHaveLength(1);
  await takeBackPeople(ask, done.id, false);
  expect(await namesOnPhone()).toHaveLength(3);
});

test("an erasure takes imported rows, and no file brings the person back", async () => {
  const [rob, email] = [await newVoter("Robert", "Quill"), newAddress()];
  const header = "REGN_NUM,Name,Email,Address,City";
  const strangers = `,Sue Rusk,${email},,\n,Tom Sage,,77 Far Rd,Boone`;
  const done = await importText(staff, `${header}\n${rob.regn},Rob Quill,,,\n${strangers}`);
  const record_ids = await recordsOf(done);
  const held = await rpc(staff, "export_person", { record_id: rob.id });
  expect(held.imported_people).toMatchObject([{ name: "Rob Quill" }]);
  for (const id of record_ids) await rpc(staff, "erase_person", { record_ids: [id] });

  const again = await importText(
    staff,
    `${header}
${rob.regn},,,,
,Bob A. Quill,,${rob.home},Ames
,Susan Rusk,${email},,
,Tom Sage,,77 Far Road,Boone`,
  );
  expect(fatesOf(again)).toEqual(["erased", "erased", "erased", "erased"]);
  expect(await tablesHolding(campaign, ["Quill", "Rusk", "Tom Sage", email])).toEqual([]);
});

test("the server refuses a birth date, a row with nobody, and rows for an import that was taken back", async () => {
  const { id: import_id } = await importText(staff, `Email\n${newAddress()}`);
  const send = (row) => rpc(staff, "import_people", { import_id, rows: [{ place: 1, ...row }] });
  const extras = { "Date of Birth": "1961-03-04" };
  await expect(send({ name: "Una", extras })).rejects.toThrow("A birth date is never imported.");
  await expect(send({ city: "Ames" })).rejects.toThrow("Each row needs");
  await takeBackPeople(ask, import_id, false);
  await expect(send({ name: "Una" })).rejects.toThrow("has been taken back");
});
