import { afterAll, beforeAll, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { matchWaiting } from "../support/matching.ts";
import { addVisit, expectUnknown, newResident } from "../support/neighbors.ts";
import { applicationInput, newOrganizer, type Supporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let world: TwoCounties;
let [organizer, staff, insider, outsider]: Supporter[] = [];
let [ada, bo, zed, here, there]: string[] = [];

beforeAll(async () => {
  world = await twoCounties({ can_export: true }, await openCampaign());
  ({ organizer, staff } = world);
  [ada, bo, zed] = [world.own.voters.Ada.id, world.own.voters.Bo.id, world.other.voters.Zed.id];
  [here, there] = [world.own.precinctId, world.other.precinctId];
  [insider, outsider] = [await newResident(world, here), await newResident(world, there)];
});

afterAll(() => staff.campaign.close());

const ask = (name: string, given = {}) => rpc(organizer, name, given);
const found = async (search: string) =>
  (await ask("search_people", { search })).map(({ id }) => id);
const link = (one_id: string, other_id: string) => rpc(staff, "link_records", { one_id, other_id });
const suggest = (one: string, other: string) =>
  world.query("insert into private.suggestions values ($1, $2, 9, '{nickname}')", [one, other]);
const areOne = async (one: string, other: string) =>
  (
    await world.query("select private.person_of($1) = private.person_of($2) as same", [one, other])
  )[0].same;

function meet(owner: Supporter, precinct_id: string | null, contact_name: string, fields = {}) {
  const contact_email = `${contact_name.replace(" ", ".")}@example.com`.toLowerCase();
  return owner.addContact({ contact_name, contact_email, precinct_id, ...fields });
}

test("a search finds those who live in the county, however it is worded", async () => {
  const [inside] = [
    await meet(outsider, here, "Kim Quill"),
    await meet(insider, there, "Lou Quill"),
  ];
  await meet(insider, null, "Max Quill");
  // Met here, and known to live there.
  await link(await meet(insider, here, "Zed Quill"), zed);

  expect(await found("quill")).toEqual([inside]);
  expect(await found("sample")).toEqual([ada, bo]);
  expect(await found("sa")).toEqual([ada, bo]);
  expect(await found("100 Ada St")).toEqual([ada]);
  expect(await found(insider.credentials.email)).toEqual([insider.id]);
  for (const search of [
    "100 Zed St",
    "Zed Zed St",
    zed,
    world.other.voters.Zed.phone,
    outsider.credentials.email,
  ])
    expect(await found(search), search).toEqual([]);
  expect(await rpc(staff, "search_people", { search: "quill" })).toHaveLength(4);
});

test("someone outside answers as nobody does, and nothing is written on them", async () => {
  const note_id = crypto.randomUUID();
  await rpc(staff, "add_note", { note_id, record_id: zed, note: "Far" });
  await rpc(staff, "add_tag", { record_id: zed, tag: "far" });
  const before = await rpc(staff, "get_person", { record_id: zed });

  const ways = [{ address: world.other.voters.Zed.phone, channel: "call" }];
  const calls = {
    get_person: {},
    get_person_timeline: {},
    export_person: {},
    add_note: { note_id: crypto.randomUUID(), note: "Hello" },
    add_tag: { tag: "near" },
    remove_tag: { tag: "far" },
    record_support: { report_id: crypto.randomUUID(), support: 1 },
    record_opt_outs: { ways },
  };
  for (const [name, rest] of Object.entries(calls))
    await expectUnknown(organizer, name, (record_id) => ({ record_id, ...rest }), zed);
  const correction = { note: "Near", seen: "Far" };
  await expectUnknown(organizer, "correct_note", (id) => ({ note_id: id, ...correction }), note_id);
  await expectUnknown(organizer, "delete_note", (id) => ({ note_id: id }), note_id);
  for (const name of ["get_standings", "unlink_records"])
    await expectUnknown(organizer, name, (id) => ({ record_ids: [id] }), zed);
  for (const name of ["link_records", "reopen_pair"])
    await expectUnknown(organizer, name, (id) => ({ one_id: ada, other_id: id }), zed);
  const pair = (id: string) => ({ one_id: id, other_id: insider.id, are_same: true });
  await expectUnknown(organizer, "decide_pair", pair, zed);

  expect(await rpc(staff, "get_person", { record_id: zed })).toEqual(before);
});

test("a tag of many is offered only if one of them lives in their county", async () => {
  await world.query(`
    with many as (
      insert into private.guests (name, phone) select 'Guest', '5155550199' from generate_series(1, 400) returning id
    )
    insert into private.tags (record_id, tag) select id, 'common' from many`);
  expect(await ask("list_tags")).toEqual([]);
  await ask("add_tag", { record_id: bo, tag: "common" });
  expect(await ask("list_tags")).toEqual(["common"]);
  await world.query("delete from private.tags where tag = 'common'");
  await world.query("delete from private.guests where phone = '5155550199'");
});

test("inside, they write notes, tags and support, and export only with that right", async () => {
  await ask("add_note", { note_id: crypto.randomUUID(), record_id: ada, note: "Has a dog" });
  await ask("add_tag", { record_id: ada, tag: "near" });
  await ask("record_support", { report_id: crypto.randomUUID(), record_id: ada, support: 2 });
  expect(await ask("get_person", { record_id: ada })).toMatchObject({
    tags: ["near"],
    support: { level: 2 },
    notes: [{ text: "Has a dog" }],
  });
  expect(await ask("get_person_timeline", { record_id: ada })).toHaveLength(2);
  expect(await ask("list_tags")).toEqual(["near"]);
  expect(await ask("export_person", { record_id: ada })).toMatchObject({ tags: [{ tag: "near" }] });

  const plain = await newOrganizer(staff, [world.own.county]);
  await expect(rpc(plain, "export_person", { record_id: ada })).rejects.toThrow(/right to export/);
  await expect(rpc(plain, "export_contacts")).rejects.toThrow(/right to export/);
  await expect(rpc(plain, "export_inbox")).rejects.toThrow(/right to export/);
});

test("a page names no referrer, likely match or visit from outside, and no application", async () => {
  await world.query(
    `insert into public.referrals (referrer_id, referred_id, status)
    select referrer.id, referred.id, 'activated' from public.activists as referrer, public.activists as referred
    where (referrer.user_id, referred.user_id) = ($1, $2)`,
    [outsider.id, insider.id],
  );
  await suggest(insider.id, zed);
  await insider.attempt("captain.apply", applicationInput(here, { motivation: "For staff alone" }));
  await addVisit(staff.campaign, world.other.voters.Zed.door_id, bo);

  const seenBy = async (reader: Supporter) =>
    JSON.stringify([
      await rpc(reader, "get_person", { record_id: insider.id }),
      await rpc(reader, "get_person_timeline", { record_id: bo }),
      await rpc(reader, "export_person", { record_id: bo }),
      await rpc(reader, "get_person_timeline", { record_id: insider.id }),
      await rpc(reader, "export_person", { record_id: insider.id }),
    ]);
  const [all, theirs] = [await seenBy(staff), await seenBy(organizer)];
  for (const secret of [
    outsider.id,
    zed,
    "Zed St",
    "For staff alone",
    world.other.voters.Zed.door_id,
  ]) {
    expect(all).toContain(secret);
    expect(theirs).not.toContain(secret);
  }
});

test("an outsider's number, typed on a contact, does not open their texts", async () => {
  const texts = async (record_id: string) =>
    ask("get_person_timeline", { record_id, kinds: ["text"] });
  for (const { phone } of [world.own.voters.Bo, world.other.voters.Zed]) {
    await world.query(
      "insert into private.replies (id, number, body, meaning) values (gen_random_uuid(), $1, 'Hi', 'other')",
      [phone],
    );
  }
  const bait = await meet(organizer, here, "Ned Bait", {
    contact_phone_number: world.other.voters.Zed.phone,
  });
  expect(await texts(bo)).toHaveLength(1);
  expect(await texts(bait)).toEqual([]);
  expect(await ask("export_person", { record_id: bait })).not.toHaveProperty("replies");
});

test("the queue and its history hold the pairs with both sides in the county", async () => {
  const [near, far] = [
    await meet(insider, here, "Addie Near"),
    await meet(insider, there, "Addie Far"),
  ];
  await suggest(near, ada);
  await suggest(far, ada);
  expect(await ask("get_next_suggestion")).toMatchObject({
    waiting: 1,
    pair: { one: { id: near } },
  });
  expect(await ask("get_waiting_for_staff")).toMatchObject([{ suggestions: 1 }]);

  await ask("decide_pair", { one_id: near, other_id: ada, are_same: true });
  await link(far, ada);
  expect((await ask("list_links")).map(({ one }) => one.id)).toEqual([near]);
  await expect(ask("unlink_records", { record_ids: [far] })).rejects.toThrow(/only staff/);

  await ask("unlink_records", { record_ids: [near] });
  await rpc(staff, "unlink_records", { record_ids: [far] });
  expect(await rpc(staff, "list_different_people")).toHaveLength(3);
  expect(await ask("list_different_people")).toHaveLength(1);
});

test("a contact that an organizer edits to match someone outside waits for staff", async () => {
  const address = "7 Oak St, Ames 50010";
  const [bait, twin] = [
    await meet(insider, here, "Old Entry"),
    await meet(insider, here, "Uma Twin", { address: "8 Ash St, Ames 50010" }),
  ];
  const [target, usual] = [
    await meet(outsider, there, "Tom Target", { address }),
    await meet(outsider, there, "Uma Twin", { address: "8 Ash St, Ames 50010" }),
  ];
  const changes = { contact_name: "Tom Target", address };
  expect(await organizer.attempt("contact.edit", { id: bait, changes })).toBe("applied");
  await matchWaiting(staff.campaign);

  expect(await areOne(twin, usual)).toBe(true);
  expect(await areOne(bait, target)).toBe(false);
  expect(await ask("get_person", { record_id: target })).toBeNull();
  expect((await rpc(staff, "get_person", { record_id: target })).suggestions).toMatchObject([
    { record: { id: bait } },
  ]);
});

test("confirming a friend brings nobody in who was linked to the contact", async () => {
  const [target, bait] = [
    await meet(outsider, there, "Vic Target"),
    await meet(organizer, here, "Bo Sample"),
  ];
  await link(bait, target);
  const { look_id } = await ask("find_friend", { target_contact_id: bait });
  await ask("confirm_friend", { target_contact_id: bait, look_id, choice: 0 });
  expect(await areOne(target, bo)).toBe(false);

  const friend = await meet(organizer, null, "Ada Sample");
  const look = await ask("find_friend", { target_contact_id: friend });
  await ask("confirm_friend", { target_contact_id: friend, look_id: look.look_id, choice: 0 });
  expect(await areOne(friend, ada)).toBe(true);
});

test("a contact of their own that they move into the county comes alone", async () => {
  const [own, target] = [
    await meet(organizer, there, "Wes Moved"),
    await meet(outsider, there, "Wes Moved"),
  ];
  await link(own, target);
  await organizer.api
    .from("supporter_contacts")
    .update({ precinct_id: here })
    .eq("id", own)
    .throwOnError();
  await matchWaiting(staff.campaign);
  expect((await ask("get_person", { record_id: own })).records).toMatchObject([{ id: own }]);
  expect(await ask("get_person", { record_id: target })).toBeNull();
});
