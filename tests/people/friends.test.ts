import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { describeEntry } from "#domain/accounts/audit-log.ts";
import { friendsToFind } from "#domain/contacts/friends-to-find.ts";
import { recordFriendSupport } from "#domain/mutations/record-friend-support.ts";
import { lookSchema, townAndAge } from "#domain/people/friends.ts";
import { backUp, backUpForDisaster, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import {
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
  serviceClient,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;
let staff;
let owner;
let surname;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
});

beforeEach(async () => {
  owner = await newVerifiedSupporter(campaign);
  surname = `Berg${crypto.randomUUID().slice(0, 8)}`;
});

afterAll(() => campaign.close());

async function voter(
  first: string,
  { town = "Ames", zip = "", phone = null, age = 47, last = surname } = {},
) {
  const [{ id }] = await campaign.query(
    `with door as (
      insert into private.doors (street, city, zip_code) values (gen_random_uuid(), $3, $4) returning id
    )
    insert into private.voters (door_id, first_name, last_name, phone, birth_year)
    select id, $1, $2, $5, extract(year from now()) - $6::integer from door returning id`,
    [first, last, town, zip, phone, age],
  );
  return id;
}

const friend = (first = "Karen", fields = {}, person = owner) =>
  person.addContact({ contact_name: `${first} ${surname}`, is_personal: true, ...fields });
const look = async (id, person = owner) =>
  lookSchema.parse(await rpc(person, "find_friend", { target_contact_id: id }));
const answer = (id, { look_id }, choice?, person = owner) =>
  person.api.rpc("confirm_friend", { target_contact_id: id, look_id, choice });
const confirm = async (id, person = owner) =>
  answer(id, await look(id, person), 0, person).throwOnError();
const withdraw = (id, person = owner) => rpc(person, "withdraw_friend", { target_contact_id: id });
const towns = async (id) => (await look(id)).candidates.map(({ town }) => town);
const refusal = async (person, id) =>
  (await person.api.rpc("find_friend", { target_contact_id: id })).error?.code;
const personOf = async (id) =>
  (await campaign.query("select private.person_of($1::uuid) as id", [id]))[0].id;
const supportOf = (id) =>
  campaign.query("select support, source from private.support_of($1)", [id]);
const follow = async () =>
  (await serviceClient(campaign)).rpc("follow_linked_contacts").throwOnError();
const record = (phone, id, support) =>
  phone.outbox.record([recordFriendSupport.intent({ id, support }, "Karen")]);

test("with no list, or no full name, nothing is shown or counted", async () => {
  expect(await look(await friend())).toEqual({ outcome: "no_list" });
  await voter("Karen");
  for (const contact_name of [surname, `K. ${surname}`, "Karen B", "% %"]) {
    expect(await look(await friend("", { contact_name }))).toEqual({ outcome: "needs_name" });
  }
  expect(await look(await friend())).toMatchObject({ looks_left: 24 });
});

test("candidates are those of that name or nickname, by name, town and rough age and nothing more", async () => {
  await voter("ROBERT");
  await voter("Bob", { town: "Boone", age: null });
  await voter("Roberta");
  await voter("Robert", { last: `${surname}son` });
  const id = await friend("Bob");
  const reply = await rpc(owner, "find_friend", { target_contact_id: id });

  expect(reply).toEqual({
    outcome: "found",
    look_id: expect.any(String),
    looks_left: 24,
    candidates: [
      { name: `ROBERT ${surname}`, town: "Ames", age: 40 },
      { name: `Bob ${surname}`, town: "Boone", age: null },
    ],
  });
  expect(reply.candidates.map(townAndAge)).toEqual(["Ames, 40s", "Boone"]);
  const [entry] = await rpc(staff, "get_audit_log", { first_row: 0, row_count: 1 });
  expect(describeEntry(entry).what).toBe(
    "looked for a contact on the voter list, and was shown 2 voters",
  );
});

test("a surname is found whatever its accents and spaces", async () => {
  await voter("José", { last: `Van Bjørn${surname}` });
  expect(await towns(await friend("", { contact_name: `Jose M. VanBjorn${surname}` }))).toEqual([
    "Ames",
  ]);
  expect(await towns(await friend("", { contact_name: `Jose Van Bjorn${surname}` }))).toEqual([
    "Ames",
  ]);
});

test("a common name shows nobody until a town, a ZIP code or a phone narrows it", async () => {
  for (let count = 0; count < 5; count++) await voter("Karen");
  await voter("Karen", { phone: "5155550101" });
  await voter("Karen", { town: "Story City", zip: "50248" });

  expect(await look(await friend())).toMatchObject({ outcome: "too_many", candidates: [] });
  expect(await look(await friend("Karen", { address: "Ames" }))).toMatchObject({
    outcome: "too_many",
  });
  for (const address of ["Story City", "1 Elm St, Story City IA", "50248"]) {
    expect(await towns(await friend("Karen", { address })), address).toEqual(["Story City"]);
  }
  expect(await towns(await friend("Karen", { contact_phone_number: "(515) 555-0101" }))).toEqual([
    "Ames",
  ]);
});

test("only a verified supporter looks, and only for a contact of their own", async () => {
  const unverified = await newSupporter(campaign);
  expect(await refusal(unverified, await friend("Karen", {}, unverified))).toBe("PT403");
  expect(await refusal(await newVerifiedSupporter(campaign), await friend())).toBe("PT404");
});

test("every look counts toward the cap, however the contact is renamed or replaced", async () => {
  const id = await friend();
  for (let count = 0; count < 25; count++) {
    if (count % 5 === 0)
      await owner.attempt("contact.edit", { id, changes: { contact_name: `Ann Other${count}` } });
    await look(id);
  }
  await owner.attempt("contact.delete", { id });
  const next = await friend();
  expect(await refusal(owner, next)).toBe("PT429");

  await campaign.query("update private.rate_limits set ends_at = now() where subject = $1", [
    owner.id,
  ]);
  expect(await refusal(owner, next)).toBeUndefined();
});

test("only a candidate of the latest look can be confirmed, and a look is answered once", async () => {
  const [karen] = [await voter("Karen"), await voter("Karen", { town: "Boone" })];
  const [id, other] = [await friend(), await friend()];
  const code = async (...given) => (await answer(...given)).error?.code;
  const [earlier, latest] = [await look(id), await look(id)];

  expect([await code(id, earlier, 0), await code(other, latest, 0)]).toEqual(["PT409", "PT409"]);
  expect([await code(id, latest, 2), await code(id, latest, -1)]).toEqual(["PT400", "PT400"]);
  expect([await code(id, latest, 0), await code(id, latest, 0)]).toEqual([undefined, undefined]);
  expect([await code(id, latest, 1), await personOf(id)]).toEqual(["PT409", karen]);

  const beforeRenaming = await look(other);
  await owner.attempt("contact.edit", { id: other, changes: { contact_name: "Someone Else" } });
  expect(await code(other, beforeRenaming, 0)).toBe("PT409");
});

test("a confirmed friend's support is recorded with no signal, and each supporter sees only their own", async () => {
  const karen = await voter("Karen");
  const neighbor = await newVerifiedSupporter(campaign);
  const [id, theirs] = [await friend(), await friend("Karen", {}, neighbor)];
  const { candidates } = await look(id);
  await confirm(theirs, neighbor);
  await neighbor.attempt("contact.support", { id: theirs, support: 5 });
  expect((await look(id)).candidates).toEqual(candidates);

  await confirm(id);
  const phone = await newPhone(owner);
  await phone.sync();
  const shown = { answer: "confirmed", name: `Karen ${surname}`, town: "Ames", age: 40 };
  expect((await phone.contact(id)).friend).toEqual({ ...shown, support: null });
  await record(phone, id, 2);
  await record(phone, id, 1);
  expect((await phone.contact(id)).friend.support).toBe(1);

  await phone.sync();
  expect((await phone.contact(id)).friend).toEqual({ ...shown, support: 1 });
  expect(await supportOf(karen)).toEqual([{ support: 1, source: "friend" }]);
  expect(JSON.stringify(await owner.pulled("supporter_contacts"))).not.toContain(karen);
  await record(phone, id, null);
  await phone.sync();
  expect(await supportOf(karen)).toEqual([{ support: 5, source: "friend" }]);
});

test("a link that the campaign made shows nothing, and lets nobody report support", async () => {
  const [karen, id] = [await voter("Karen"), await friend()];
  await rpc(staff, "link_records", { one_id: id, other_id: karen });
  await follow();
  expect(await owner.pulled("supporter_contacts")).toMatchObject([
    { friend: null, signed_up_as: null },
  ]);
  expect(await owner.attempt("contact.support", { id, support: 5 })).toBe(
    "friend_is_not_confirmed",
  );

  await confirm(id);
  await withdraw(id);
  expect(await personOf(id)).toBe(karen);
});

test("an answer never overrules staff, and only staff are told that the two disagree", async () => {
  const [karen, mother, id] = [await voter("Karen"), await voter("Ruth"), await friend()];
  await rpc(staff, "link_records", { one_id: id, other_id: mother });
  await confirm(id);
  await follow();
  expect(await personOf(id)).toBe(mother);
  const takenFor = async () =>
    (await rpc(staff, "get_person", { record_id: id })).records[1].contact.taken_for;
  expect(await takenFor()).toEqual({ id: karen, name: `Karen ${surname}` });
  expect(await owner.pulled("supporter_contacts")).toMatchObject([
    { friend: { answer: "confirmed" } },
  ]);

  await rpc(staff, "unlink_records", { record_ids: [id] });
  await rpc(staff, "link_records", { one_id: id, other_id: karen });
  expect(await takenFor()).toBeNull();
});

test("“None of these” and “Not them after all” leave the friend unlinked, and out of the list's invitation", async () => {
  const karen = await voter("Karen");
  const [id, twin, unasked] = [await friend(), await friend(), await friend("Ann")];
  await answer(twin, await look(twin)).throwOnError();
  await rpc(staff, "link_records", { one_id: twin, other_id: id });
  await confirm(id);
  await owner.attempt("contact.support", { id, support: 1 });
  expect(await personOf(twin)).toBe(karen);

  await withdraw(id);
  expect([await personOf(twin), await supportOf(karen)]).toEqual([id, []]);
  expect(friendsToFind(await owner.pulled("supporter_contacts"))).toMatchObject([{ id: unasked }]);
  await confirm(id);
  expect(await personOf(id)).toBe(karen);
});

test("taking an answer back overrules the matcher's guess, but not another supporter's word", async () => {
  const karen = await voter("Karen");
  const guessed = await friend();
  await campaign.query("select private.link($1, $2, 'same_home')", [guessed, karen]);
  await confirm(guessed);
  await withdraw(guessed);
  expect(await personOf(guessed)).toBe(guessed);

  const neighbor = await newVerifiedSupporter(campaign);
  const [id, theirs] = [await friend(), await friend("Karen", {}, neighbor)];
  await rpc(staff, "link_records", { one_id: theirs, other_id: id });
  await confirm(id);
  await confirm(theirs, neighbor);
  await withdraw(id);
  expect(await personOf(theirs)).toBe(karen);
  await withdraw(theirs, neighbor);
  expect(await personOf(theirs)).toBe(id);
});

test("staff's unlink reaches the phone, as does their undoing it, and support that was on its way is kept", async () => {
  const [karen, id] = [await voter("Karen"), await friend()];
  await confirm(id);
  const phone = await newPhone(owner);
  async function shown() {
    await follow();
    await phone.sync();
    return (await phone.contact(id)).friend;
  }
  await shown();
  await record(phone, id, 2);

  await rpc(staff, "unlink_records", { record_ids: [id] });
  expect(await shown()).toMatchObject({ answer: "unlinked", support: 2 });
  expect([await supportOf(karen), await towns(id)]).toEqual([[], []]);
  await rpc(staff, "link_records", { one_id: id, other_id: karen });
  expect(await shown()).toMatchObject({ answer: "confirmed" });

  await campaign.query("select private.erase_voter($1)", [karen]);
  expect(await shown()).toMatchObject({ answer: "unlinked", name: null, town: null });
});

test("a confirmation passes to the contact that is kept in a merge", async () => {
  const [karen, kept_id, merged_id] = [await voter("Karen"), await friend(), await friend()];
  await confirm(merged_id);
  await rpc(staff, "merge_contacts", { kept_id, merged_id });
  await follow();
  expect(await owner.pulled("supporter_contacts")).toMatchObject([
    { friend: { answer: "confirmed" } },
  ]);
  expect(await personOf(kept_id)).toBe(karen);
  await withdraw(kept_id);
  expect(await personOf(kept_id)).toBe(kept_id);
});

test("a confirmation and its support come through a restore from before the voter was imported", async () => {
  const path = await backUp(campaign);
  const [karen, id] = [await voter("Karen"), await friend()];
  await confirm(id);
  await owner.attempt("contact.support", { id, support: 1 });
  await restoreInPlace(campaign, path);
  await follow();
  expect(await supportOf(karen)).toEqual([{ support: 1, source: "friend" }]);
  expect(
    await campaign.query("select answer from private.friend_answers where contact_id = $1", [id]),
  ).toEqual([{ answer: "confirmed" }]);
});

test("support whose confirmation was lost with the database waits for the next one", async () => {
  const [karen, id] = [await voter("Karen"), await friend()];
  const phone = await newPhone(owner);
  const restore = await backUpForDisaster(campaign);
  await confirm(id);
  await phone.sync();
  await record(phone, id, 2);
  await phone.sync();
  await restore();
  await phone.sync();
  expect([await phone.unsent(), await supportOf(id)]).toEqual([[], []]);

  await confirm(id);
  await phone.sync();
  expect(await supportOf(karen)).toEqual([{ support: 2, source: "friend" }]);
});
