import { randomInt } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { withTheirPhotos } from "#backend/photo-files.ts";
import { erasureSchema, personsIn, surelyMeant } from "#domain/people/erasure.ts";
import { photoOf, uploadPhoto } from "../support/backups.ts";
import { standingOf } from "../support/consent.ts";
import { newStaffMember, newSupporter, newVerifiedSupporter } from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";
import { logged, rpc } from "../support/staff-calls.ts";

let staff;
let owner;

beforeAll(async () => {
  staff = await newStaffMember();
  owner = await newVerifiedSupporter();
});

const query = (text, ...values) => staff.campaign.query(text, values);
const erase = (given) => rpc(staff, "erase_person", given);
const link = (one_id, other_id) => rpc(staff, "link_records", { one_id, other_id });
const left = async (...ids) =>
  (await query("select id from private.records where id = any ($1::uuid[])", ids)).map(
    ({ id }) => id,
  );

async function ticked(given) {
  const persons = personsIn(erasureSchema.parse(await rpc(staff, "preview_erasure", given)));
  return { listed: persons.map(({ name }) => name).sort(), chosen: surelyMeant(persons) };
}

/** Ann and Bob share a landline, and each has an e-mail address. */
async function couple() {
  const phone = `641${randomInt(2_000_000, 9_999_999)}`;
  const [annsEmail, bobsEmail] = [newAddress(), newAddress()];
  const add = (contact_name, contact_email) =>
    owner.addContact({
      contact_name,
      contact_email,
      contact_phone_number: phone,
      consents: [{ channel: "text", address: phone, granted: true, wording: "Yes" }],
    });
  const [ann, bob] = [await add("Ann Lund", annsEmail), await add("Bob Lund", bobsEmail)];
  await query(
    "insert into private.replies (id, number, body, meaning) values (gen_random_uuid(), $1, 'Hi', 'other')",
    phone,
  );
  return { ann, bob, phone, annsEmail, bobsEmail };
}

test("an erasure from someone's page leaves their spouse, and the number that they share", async () => {
  const { ann, bob, phone, annsEmail } = await couple();
  expect(await ticked({ record_ids: [ann] })).toEqual({
    listed: ["Ann Lund", "Bob Lund"],
    chosen: [ann],
  });

  await erase({ record_ids: [ann], opt_out: true });
  expect(await left(ann, bob)).toEqual([bob]);
  expect(await standingOf(staff.campaign, annsEmail)).toBe("opted_out");
  expect(await standingOf(staff.campaign, phone)).toBe("agreed");
  expect(await query("select from private.replies where number = $1", phone)).toHaveLength(1);
});

test("a number that finds two names ticks neither", async () => {
  const { phone } = await couple();
  expect((await ticked({ addresses: [phone] })).chosen).toEqual([]);
});

test("a number that a father and a son of one name share ticks neither", async () => {
  const { bob, ann, phone } = await couple();
  await owner.attempt("contact.edit", { id: ann, changes: { contact_name: "Bob Lund" } });
  expect((await ticked({ addresses: [phone] })).chosen).toHaveLength(2);
  await rpc(staff, "decide_pair", { one_id: ann, other_id: bob, are_same: false });
  expect((await ticked({ addresses: [phone] })).chosen).toEqual([]);
});

test("someone who only once had the address, by a slip, is listed and not ticked", async () => {
  const [strangers, contact_email] = [newAddress(), newAddress()];
  const id = await owner.addContact({ contact_name: "Bob Lund", contact_email: strangers });
  await owner.attempt("contact.edit", { id, changes: { contact_email } });
  expect(await ticked({ addresses: [strangers] })).toEqual({ listed: ["Bob Lund"], chosen: [] });
});

test("what goes with each person is counted apart", async () => {
  const { ann, bob } = await couple();
  await rpc(staff, "add_note", { note_id: crypto.randomUUID(), record_id: bob, note: "Call" });
  const held = erasureSchema.parse(await rpc(staff, "preview_erasure", { record_ids: [ann] }));
  expect(personsIn(held).map(({ belongings }) => belongings)).toEqual([
    ["1 answer about consent"],
    ["1 note", "1 answer about consent"],
  ]);
});

test("an export leaves out the spouse, and what came from the number that they share", async () => {
  const { ann, bobsEmail } = await couple();
  const held = await rpc(staff, "export_person", { record_id: ann });
  expect(held.supporter_contacts).toMatchObject([{ contact_name: "Ann Lund" }]);
  expect(held.consent_ledger).toHaveLength(1);
  expect(JSON.stringify(held)).not.toMatch(new RegExp(`Bob|${bobsEmail}|"Hi"|invitation_token`));
  expect(await logged(staff, "person_exported")).toContainEqual({ record_id: ann });
});

test("an account goes with its photo when the person is named, and stays when only an address is", async () => {
  const member = await newSupporter();
  await uploadPhoto(member, "face");
  const email = newAddress();
  const contact = await owner.addContact({ contact_email: email });
  await link(contact, member.id);
  await erase({ addresses: [email] });
  expect(await left(contact, member.id)).toEqual([member.id]);

  const erasure = (api) => api.rpc("erase_person", { record_ids: [member.id] });
  expect((await erasure(staff.api)).error.code).toBe("PT428");
  expect((await withTheirPhotos([member.id], erasure)(staff.api)).error).toBeNull();
  expect(await left(member.id)).toEqual([]);
  expect(await photoOf(member, staff.campaign.backend)).toBeNull();
});

test("someone on the staff is not erased, nor is anything of theirs", async () => {
  const contact = await owner.addContact();
  await link(contact, staff.id);
  await expect(erase({ record_ids: [contact] })).rejects.toThrow("End their staff role first");
  expect(await left(contact, staff.id)).toHaveLength(2);
});
