import { expect, test } from "vitest";
import { addressesOf, identityOf, twinOf, waysToReach } from "#domain/people/identity.ts";
import { describeLink } from "#domain/people/page-words.ts";
import { personSchema } from "#domain/people/person.ts";
import { describeEntry, entrySchema, TOPICS } from "#domain/people/timeline.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { newStaffMember, newSupporter, newVerifiedSupporter } from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";
import { canvassed } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { knock, walking } from "../support/turfs.ts";

let staff;

const query = async (text, ...values) => (await sharedCampaign()).query(text, values);

async function asStaff(name, given) {
  staff ??= await newStaffMember();
  return rpc(staff, name, given);
}

const page = async (record_id) =>
  personSchema.nullable().parse(await asStaff("get_person", { record_id }));

async function timeline(record_id, given = {}) {
  const entries = await asStaff("get_person_timeline", { record_id, ...given });
  return entries.map((entry) => describeEntry(entrySchema.parse(entry), () => undefined));
}

const titles = async (...given) => (await timeline(...given)).map(({ title }) => title);
const link = (one_id, other_id) => asStaff("link_records", { one_id, other_id });

async function couple() {
  const { phone, doors } = await walking([["Bob", "Ann"]]);
  const [bob, ann] = ["Bob", "Ann"].map((name) =>
    doors[0].people.find((person) => person.name.startsWith(name)),
  );
  return { phone, door: doors[0], bob, ann };
}

test("a visit is told once, of whom it was about", async () => {
  const { phone, door, bob, ann } = await couple();
  await knock(phone, door);
  await knock(phone, door, { result: "canvassed", support: 5, is_unlisted: true });
  const first = await knock(phone, door, { ...canvassed(bob, 3), note: "Unsure" });
  const wishes = { follow_ups: ["yard_sign"], note: "Corner lot" };
  await knock(phone, door, { ...canvassed(bob, 1), ...wishes, amends: [first] });
  await phone.sync();

  const [talk, ...earlier] = await timeline(bob.id);
  expect(talk).toMatchObject({ title: "At the door: Strong support", quotes: ["Corner lot"] });
  expect(talk.facts).toContain("Wants a yard sign (inbox: new)");
  expect(earlier.map(({ title }) => title)).toEqual(["At the door: Not Home"]);
  expect(await titles(ann.id)).toEqual(["At the door: Not Home"]);
  expect(await titles(bob.id, { skip: 1, take: 1 })).toEqual(["At the door: Not Home"]);

  const hers = await page(ann.id);
  expect(hers.support).toBeNull();
  expect(hers.household).toMatchObject([{ id: bob.id, support: { level: 1, source: "door" } }]);

  await knock(phone, door, { result: "do_not_walk", voter_id: bob.id });
  await phone.sync();
  expect(identityOf(await page(ann.id)).voter.do_not_walk_since).not.toBeNull();
});

test("any record opens the whole person, and a form displaces nothing", async () => {
  const { bob } = await couple();
  const [email, typed] = [newAddress(), newAddress()];
  const [{ id: form }] = await query(
    `insert into public.volunteer_requests (interest, first_name, last_name, email, phone, address, message)
    values ('yard-sign', 'Bobby', 'Fake', $1, '712-555-0188', '9 Other Rd', 'Two signs') returning id`,
    typed,
  );
  const owner = await newVerifiedSupporter();
  const given = { contact_name: "Bob Sample", contact_email: email, contact_phone_number: null };
  const contact = await owner.addContact({ ...given, relationship: "Neighbor" });
  await link(form, bob.id);
  await link(contact, bob.id);

  const person = await page(form);
  expect(await page(contact)).toEqual(person);
  expect(identityOf(person)).toMatchObject({
    name: "Bob Sample",
    otherNames: ["Bobby Fake"],
    home: { line: expect.stringContaining("100 Elm St"), isUnverified: false },
  });
  expect(waysToReach(person).map(({ address }) => address)).toEqual([email, "712-555-0188"]);
  expect(addressesOf(person).map(({ address }) => address)).toContain(typed);
  const held = person.records.find(({ id }) => id === contact);
  expect(held.contact).toMatchObject({ owner: { id: owner.id }, relationship: "Neighbor" });
  expect(describeLink(held.link)).toMatch(/^Linked on .+ said that it is the same person$/);
  expect(await timeline(contact, { kinds: ["form"] })).toMatchObject([
    { title: "Yard sign request from the website", quotes: ["Two signs"] },
  ]);
  expect(await page(crypto.randomUUID())).toBeNull();
});

test("two contacts of one owner can be merged, and the old address still opens the page", async () => {
  const [owner, other] = [await newSupporter(), await newSupporter()];
  const [kept, merged, apart] = [
    await owner.addContact(),
    await owner.addContact(),
    await other.addContact(),
  ];
  await link(merged, kept);
  await link(apart, kept);
  const person = await page(kept);
  const twins = person.records.map((record) => [record.id, twinOf(record, person)?.id]);
  expect(Object.fromEntries(twins)).toEqual({ [kept]: merged, [merged]: kept, [apart]: undefined });

  await asStaff("merge_contacts", { kept_id: kept, merged_id: merged });
  expect((await page(merged)).records.map(({ id }) => id).sort()).toEqual([kept, apart].sort());
});

test("mail to a shared address is told as mail to that address, and a code never is", async () => {
  const member = await newSupporter();
  const { email } = member.credentials;
  const owner = await newVerifiedSupporter();
  const spouse = await owner.addContact({ contact_name: "Ann Other", contact_email: email });
  await query(
    "insert into public.invitations (contact_id, invited_by, message) values ($1, $2, 'Join us, Ann')",
    spouse,
    owner.id,
  );
  const codes = await query(
    "select data from private.messages where recipient = $1 and is_code",
    email,
  );
  const everything = await asStaff("get_person_timeline", { record_id: member.id });
  expect(JSON.stringify(everything)).not.toContain(`"${codes[0].data.code}"`);
  expect(codes[0].data.code).toMatch(/^\d+$/);

  const kinds = TOPICS["Messages and calls"];
  expect(await timeline(spouse, { kinds })).toMatchObject([
    { title: "Invitation", quotes: ["Join us, Ann"] },
  ]);
  expect(await timeline(member.id, { kinds })).toMatchObject([
    { title: `E-mail to ${email}`, facts: ["Invitation · Waiting"], quotes: [] },
  ]);
});

test("staff's opt-out is recorded once, for an address of theirs, and no form lifts it", async () => {
  const phone = "(712) 555-0177";
  const record_id = await (await newSupporter()).addContact({
    contact_email: null,
    contact_phone_number: phone,
  });
  const optOut = (address, channel) =>
    asStaff("record_opt_outs", { record_id, ways: [{ address, channel }], reason: "Not at work" });
  await optOut(phone, "text");
  await optOut("7125550177", "text");
  await expect(optOut(phone, "email")).rejects.toThrow("Choose e-mail for an address");
  await expect(optOut("712-555-0178", "text")).rejects.toThrow("no longer has");
  await expect(asStaff("record_opt_outs", { record_id, ways: [] })).rejects.toThrow("Choose what");

  expect(await timeline(record_id, { kinds: TOPICS.Consent })).toMatchObject([
    {
      title: "Opted out of texts at 712-555-0177",
      facts: ["Told to staff · Command center"],
      quotes: ["Not at work"],
    },
  ]);
  await query("select private.record_consent($1, 'text', true, 'unproven', 'Yes', 'Form')", phone);
  expect((await page(record_id)).standings[phone]).toEqual({
    text: "opted_out",
    call: "not_asked",
  });
});

test("a suggestion shows on both pages until it is settled", async () => {
  const { bob } = await couple();
  const contact = await (await newSupporter()).addContact();
  await query("insert into private.suggestions values ($1, $2, 5, '{nickname}')", contact, bob.id);
  expect((await page(bob.id)).suggestions).toMatchObject([{ record: { id: contact } }]);
  expect((await page(contact)).suggestions).toMatchObject([{ record: { id: bob.id } }]);
  await link(contact, bob.id);
  expect((await page(bob.id)).suggestions).toEqual([]);
});

test("a voter's second number can be opted out, which their page and their export then show", async () => {
  const numbers = ["5632220171", "3192220172"];
  const [{ id: record_id }] = await query(
    `with door as (
      insert into private.doors (house_number, street, city) values ('1', 'Elm St', gen_random_uuid()) returning id
    )
    insert into private.voters (door_id, first_name, last_name, phone, phones)
    select id, 'Two', 'Numbers', $1, $2::text::jsonb from door returning id`,
    numbers[0],
    JSON.stringify(numbers.map((number) => ({ number, kind: "home" }))),
  );
  await asStaff("record_opt_outs", { record_id, ways: [{ address: numbers[1], channel: "call" }] });

  expect(addressesOf(await page(record_id))).toMatchObject([
    { address: numbers[0], standings: { call: "not_asked" } },
    { address: numbers[1], standings: { call: "opted_out" } },
  ]);
  expect((await asStaff("export_person", { record_id })).consent_ledger).toMatchObject([
    { address: numbers[1], answer: "no" },
  ]);
});
