import { randomInt } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { newPersonalToken } from "#domain/contacts/outreach.ts";
import { optOut, standingOf } from "../support/consent.ts";
import {
  backdateSignUp,
  contactInput,
  mutation,
  names,
  newStaffMember,
  newSupporter,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress } from "../support/post-office.ts";
import { PUBLIC_FORMS } from "../support/public-forms.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { tablesHolding } from "../support/traces.ts";
import { addTurf } from "../support/turfs.ts";

let staff;

beforeAll(async () => {
  staff = await newStaffMember();
});

const query = (text, ...values) => staff.campaign.query(text, values);
const erase = (addresses, given = {}) => rpc(staff, "erase_person", { addresses, ...given });
const newNumber = () => `641${randomInt(2_000_000, 9_999_999)}`;

const tablesNaming = (...texts) => tablesHolding(staff.campaign, texts);

test("an erasure leaves nothing of the person in any table but their opt-out", async () => {
  const [email, number, name] = [newAddress(), newNumber(), "Quillon Vexley"];
  const [one, other] = [await newSupporter(), await newSupporter()];
  const consents = [{ channel: "email", address: email, granted: true, wording: "Yes" }];
  const invited = await one.addContact({
    contact_name: name,
    contact_email: email.toUpperCase(),
    consents,
  });
  await one.attempt("invite.send", { contact_ids: [invited], message: `Come, ${name}` });
  const archived = await other.addContact({
    contact_name: name,
    contact_email: null,
    contact_phone_number: number,
  });
  await other.attempt("contact.delete", { id: archived });
  const moved = await other.addContact({ contact_name: name, contact_email: email });
  await other.attempt("contact.edit", {
    id: moved,
    changes: { contact_email: newAddress() },
    consents: [],
  });
  const linked = await staff.addContact({ contact_name: name, contact_email: newAddress() });
  await rpc(staff, "link_records", { one_id: invited, other_id: linked });
  for (const [table, fields] of Object.entries(PUBLIC_FORMS)) {
    await one.api
      .from(table)
      .insert({ email, ...fields })
      .throwOnError();
  }
  await one.api.from("issue_petitions").insert({ email, name, issue_id: "energy" }).throwOnError();
  await query(
    `insert into public.leads (first_name, last_name, email, phone, source)
    values ($1, 'V', $2, $3, 'web')`,
    name,
    newAddress(),
    `641.${number.slice(3)}`,
  );
  await query("select public.keep_geocode($1, to_jsonb($1::text), 1)", `${name} Rd`);
  await query(
    "insert into private.announcement_backlog values (gen_random_uuid(), 'text', $1)",
    number,
  );
  await optOut(staff.campaign, email);

  const addresses = [email, `+1 ${number}`];
  const preview = await rpc(staff, "preview_erasure", { addresses });
  expect(preview).toMatchObject({
    consents: 2,
    edits: 1,
    messages: 1,
    has_opted_out: true,
    has_account: false,
  });
  expect(preview.records).toHaveLength(11);
  expect((await tablesNaming(email, number, name)).length).toBeGreaterThan(14);

  await Promise.all([erase(addresses), erase(addresses)]);
  expect(await tablesNaming(number, `641[.]${number.slice(3)}`, name)).toEqual([]);
  expect((await tablesNaming(email)).sort()).toEqual([
    "private.addresses",
    "private.consent_ledger",
  ]);
  expect(await standingOf(staff.campaign, email)).toBe("opted_out");
  expect(await logged(staff, "person_erased")).toEqual([
    { contacts: 4, forms: 7, messages: 1, accounts: 0, imported: 0 },
  ]);
});

test("with no opt-out, even the address goes, unless staff ask to keep it as one", async () => {
  const [forgotten, blocked] = [newAddress(), newAddress()];
  await query("select private.queue_email('newsletter', $1, '{}')", forgotten);
  await erase([forgotten]);
  await erase([blocked], { opt_out: true });
  expect(await tablesNaming(forgotten)).toEqual([]);
  expect(await standingOf(staff.campaign, blocked)).toBe("opted_out");
});

test("someone else's contact is spared, and loses an address that it had by mistake", async () => {
  const [email, number] = [newAddress(), newNumber()];
  const owner = await newSupporter();
  const consents = [{ channel: "email", address: email, granted: true, wording: "Yes" }];
  const spouse = await owner.addContact({
    contact_email: email,
    contact_phone_number: number,
    consents,
  });
  await owner.attempt("contact.edit", {
    id: spouse,
    changes: { contact_email: null },
    consents: [],
  });
  await owner.addContact({ contact_email: null, contact_phone_number: number });

  await erase([email, number], { spared: [spouse] });
  expect(await owner.storedContacts()).toMatchObject([
    { id: spouse, contact_phone_number: number },
  ]);
  expect(await tablesNaming(email)).toEqual([]);
});

test("an old phone forgets them at its next sync, and its late work does not bring them back", async () => {
  const contact_email = newAddress();
  const phone = await newPhone();
  const id = await phone.capture("Ximena Oldphone", { contact_email });
  await phone.sync();
  await phone.edit(id, { notes: "Late note" });
  const again = await phone.capture("Ximena Oldphone", { contact_email });
  await phone.edit(again, { notes: "Later note" });
  await phone.capture("Bystander");
  // So that the work is plainly older than the erasure, however slow the request.
  await query(
    "update auth.users set created_at = now() - interval '1 day' where id = $1",
    phone.owner.id,
  );
  phone.device.clock.errorMs = 60_000;

  await erase([contact_email]);
  await phone.sync();

  expect(await phone.names()).toEqual(["Bystander"]);
  const everything = await Promise.all(phone.db.tables.map((table) => table.toArray()));
  expect(JSON.stringify(everything)).not.toContain("Oldphone");
  expect(await tablesNaming(contact_email, "Oldphone")).toEqual([]);

  await phone.capture("Met Anew", { contact_email });
  await phone.sync();
  expect(await phone.names()).toEqual(["Bystander", "Met Anew"]);
});

test("an erasure drops only that person, and not an unsent housemate who shares their number", async () => {
  const [landline, unlisted, shared] = [newNumber(), newNumber(), newNumber()];
  const phone = await newPhone();
  await backdateSignUp(phone.owner, "1 day");
  const at = (contact_phone_number, contact_email = "") => ({
    contact_phone_number,
    contact_email,
  });
  await phone.capture("Mrs. Ann Lund", at(landline));
  const spared = await phone.capture("Hal Spared", at(shared));
  const moved = await phone.capture("Cy Moved", at(newNumber()));
  await phone.sync();

  for (const name of ["Lund, Ann", "ann m. lund", "Bob Lund", "Ann Lund Jr."]) {
    await phone.capture(name, at(landline));
  }
  await phone.capture("Di Lund", at(landline, newAddress()));
  await phone.edit(moved, { contact_phone_number: landline, notes: "Moved in" });
  // Nothing is known of these two numbers' owners but that one has a housemate.
  await phone.capture("Eve Asked", at(unlisted));
  await phone.capture("Flo Own Address", at(unlisted, newAddress()));
  await phone.capture("Gil Housemate", at(shared));
  phone.device.clock.awakeMs += 60_000;
  phone.device.clock.errorMs += 60_000;
  for (const number of [landline, unlisted]) await erase([number]);
  await erase([shared], { spared: [spared] });
  await phone.sync();

  expect(await phone.names()).toEqual([
    ...["Ann Lund Jr.", "Bob Lund", "Cy Moved", "Di Lund"],
    ...["Flo Own Address", "Gil Housemate", "Hal Spared"],
  ]);
  expect(await phone.contact(moved)).toMatchObject({ notes: "Moved in" });
});

test.for([
  { erased: ["Ann"], spared: [], dropped: ["Annie"], kept: ["Anna", "Annie Jr."] },
  { erased: ["Pepe"], spared: [], dropped: ["José", "Chepe"], kept: ["Josefa"] },
  { erased: ["Christopher"], spared: ["Christine"], dropped: ["Topher"], kept: ["Chris"] },
  { erased: ["Chris"], spared: ["Christine"], dropped: ["Christopher"], kept: ["Christine"] },
  { erased: ["Chris", "Christopher"], spared: [], dropped: ["Chris"], kept: ["Christine"] },
  { erased: ["Ann"], spared: ["Annie"], dropped: ["Ann"], kept: ["Annie"] },
])("erasing $erased and sparing $spared drops a late $dropped, and keeps $kept", async (people) => {
  const [owner, late] = [await newSupporter(), await newSupporter()];
  await backdateSignUp(late, "1 day");
  const landline = { contact_phone_number: newNumber(), contact_email: null };
  const add = (contact_name) => owner.addContact({ contact_name, ...landline });
  await Promise.all(people.erased.map(add));
  const spared = await Promise.all(people.spared.map(add));
  await erase([landline.contact_phone_number], { spared });

  await late.push(
    ...[...people.dropped, ...people.kept].map((contact_name) =>
      mutation("contact.add", contactInput({ contact_name, ...landline }), { age_ms: 60_000 }),
    ),
  );

  expect(names(await late.storedContacts())).toEqual(people.kept);
});

test("a first name stands for itself, folded, and for each name that it is short for", async () => {
  const given = async (name) => (await query("select private.given_names($1) as all", name))[0].all;
  expect(await given(" Toño")).toEqual(["tono", "antonio"]);
  expect(await given("PAT")).toEqual(["pat", "patricia", "patrick"]);
  expect(await given("Patrick")).toEqual(["patrick"]);
  expect(await given(null)).toBeNull();
});

test("late mutations for an erased contact, or one merged into it, are taken and do nothing", async () => {
  const contact_email = newAddress();
  const owner = await newSupporter();
  await query(
    "update auth.users set created_at = now() - interval '1 day' where id = $1",
    owner.id,
  );
  const [kept_id, id] = [await owner.addContact({ contact_email }), await owner.addContact()];
  const bystander = await owner.addContact();
  await rpc(staff, "merge_contacts", { kept_id, merged_id: id });
  await erase([contact_email]);

  const late = Object.entries({
    "contact.edit": { id: bystander, changes: { contact_email }, consents: [] },
    "contact.import": { contacts: [contactInput({ contact_email }), contactInput()] },
    "contact.share": { id, is_shared_with_captain: true },
    "contact.profile": { id, changes: { interest_economy: true }, seen: {} },
    "contact.reach": { id: crypto.randomUUID(), contact_id: id, kind: "call" },
    "contact.link": { contact_id: id, token: newPersonalToken() },
    "invite.send": { contact_ids: [id], message: "Come" },
    "invite.share": { contact_id: id, issue_id: "energy", message: "Look" },
  }).map(([name, input]) => mutation(name, input, { age_ms: 60_000 }));

  expect(await owner.push(...late)).toMatchObject(late.map(() => ({ status: "applied" })));
  expect(await owner.storedContacts()).toHaveLength(2);
  expect(await tablesNaming(contact_email)).toEqual([]);
});

test("a deactivated person's late edits also follow a merge, and leave nothing of the erased", async () => {
  const contact_email = newAddress();
  const owner = await newSupporter();
  const add = () => owner.addContact({ is_personal: true });
  const [kept_id, merged_id] = [await add(), await add()];
  const erased = await owner.addContact({ contact_email });
  await rpc(staff, "merge_contacts", { kept_id, merged_id });
  await erase([contact_email]);
  await rpc(staff, "deactivate_user", { target_user_id: owner.id });

  for (const id of [merged_id, erased]) {
    const edit = { id, changes: { notes: "Late" }, consents: [] };
    expect(await owner.attempt("contact.edit", edit)).toBe("applied");
  }
  expect(await owner.storedContacts()).toMatchObject([{ id: kept_id, notes: "Late" }]);
});

test("a late contact that bears a voter's id does not make her count as erased", async () => {
  const [contact_email, owner] = [newAddress(), await newSupporter()];
  await backdateSignUp(owner, "1 day");
  const turf = await addTurf(staff.campaign, [["Ada"]]);
  const [{ id }] = await query(
    "select voter_ids[1] as id from private.turf_doors where turf_id = $1",
    turf.id,
  );
  await erase([contact_email]);

  await owner.push(
    mutation("contact.add", contactInput({ id, contact_email }), { age_ms: 60_000 }),
  );

  expect(await owner.storedContacts()).toEqual([]);
  expect(await query("select from private.sync_departures where row_id = $1", id)).toEqual([]);
});

test("half an address, or none, is refused by name", async () => {
  await expect(erase(["555-0134"])).rejects.toThrow("“555-0134” is not a whole");
  await expect(erase([])).rejects.toThrow("Enter 1 to 10");
});
