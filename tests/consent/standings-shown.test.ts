import { expect, test } from "vitest";
import { standingsOf } from "#domain/consent/contact-standings.ts";
import { mergeConsequences } from "#domain/consent/merge-consequences.ts";
import { contactsAsCsv } from "#domain/contacts/contact-export.ts";
import { canBeAsked } from "#domain/messages/invitation.ts";
import { contactsFile } from "../../src/features/staff/all-contacts/contacts-file.ts";
import { optOut } from "../support/consent.ts";
import { eventInput, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";

const office = usePostOffice();
const query = (...given) => office.campaign.query(...given);

let lastNumber = 100;
const newReach = () => ({
  contact_email: newAddress(),
  contact_phone_number: `(712) 555-0${++lastNumber}`,
});

const say = (address: string, channel: string, granted: boolean, by: string, record = null) =>
  query("select private.record_consent($1, $2, $3, $4, 'Words', 'A test', $5)", [
    address,
    channel,
    granted,
    by,
    record,
  ]);

async function synced(phone, id: string) {
  await phone.sync();
  return standingsOf(await phone.contact(id));
}

async function exported(staff, id: string) {
  const { rows } = await rpc(staff, "export_contacts");
  const [line] = contactsFile.lines({ rows: rows.filter((row) => row.id === id) });
  return Object.fromEntries(contactsFile.header.map((name, at) => [name, line[at]]));
}

test("a STOP, staff's opt-out and a START each reach every phone that holds the number", async () => {
  const reach = newReach();
  const number = reach.contact_phone_number.replace(/\D/g, "");
  const [phone, other] = [
    await newPhone(await office.supporter()),
    await newPhone(await office.supporter()),
  ];
  const id = await phone.capture("Ada", { ...reach, text_consent: true });
  const same = await other.capture("Ada", reach);
  expect(await synced(phone, id)).toEqual({
    email: "not_asked",
    text: "agreed",
    call: "not_asked",
  });
  expect(await synced(other, same)).toMatchObject({ text: "not_asked" });

  await optOut({ query }, number);
  expect(await synced(phone, id)).toMatchObject({ text: "opted_out", call: "not_asked" });
  await say(number, "call", false, "staff");
  expect(await synced(other, same)).toMatchObject({ text: "opted_out", call: "opted_out" });

  await say(number, "text", true, "proven");
  expect(await synced(phone, id)).toMatchObject({ text: "agreed", call: "opted_out" });
  expect(await synced(other, same)).toMatchObject({ text: "not_asked" });
});

test("with no signal a tick shows, but not over an opt-out, which stays with its address", async () => {
  const [phone, reach] = [await newPhone(await office.supporter()), newReach()];
  await optOut({ query }, reach.contact_email);
  const id = await phone.capture("Ada", reach);
  await phone.sync();
  expect(canBeAsked(await phone.contact(id), Date.now())).toBe(false);

  await phone.edit(id, { email_consent: true, text_consent: true });
  expect(standingsOf(await phone.contact(id))).toMatchObject({
    email: "opted_out",
    text: "agreed",
  });
  await phone.edit(id, { contact_email: newAddress(), email_consent: false });
  expect(standingsOf(await phone.contact(id))).toMatchObject({ email: "not_asked" });
});

test("an opt-out comes back to phones when the yes that lifted it loses its contact", async () => {
  const [phone, owner, reach] = [
    await newPhone(await office.supporter()),
    await office.supporter(),
    newReach(),
  ];
  const [id, own] = [await phone.capture("Ada", reach), await owner.addContact(reach)];
  await say(reach.contact_email, "email", false, "unproven");
  await say(reach.contact_email, "email", true, "unproven", own);
  expect(await synced(phone, id)).toMatchObject({ email: "not_asked" });

  await owner.attempt("contact.delete", { id: own });
  expect(await synced(phone, id)).toMatchObject({ email: "opted_out" });
});

test("nobody learns of a stranger's yes, and an unverified account not of a no", async () => {
  const [owner, reach] = [await newSupporter(office.campaign), newReach()];
  await say(reach.contact_email, "email", true, "proven");
  await optOut({ query }, reach.contact_phone_number);
  const phone = await newPhone(owner);
  const id = await phone.capture("Ada", reach);
  expect(await synced(phone, id)).toMatchObject({ email: "not_asked", text: "not_asked" });

  await query("update public.profiles set email_verified = true where user_id = $1", [owner.id]);
  expect(await synced(phone, id)).toMatchObject({ email: "not_asked", text: "opted_out" });
  expect((await owner.api.rpc("get_standings", { record_ids: [id] })).status).toBe(403);
});

test("staff's lists and both exports show a fair's consent, its STOP and the fair", async () => {
  const [staff, reach, event] = [await office.staff(), newReach(), eventInput()];
  const phone = await newPhone(await office.supporter());
  await phone.owner.attempt("event.create", event);
  const id = await phone.capture("Ada", {
    ...reach,
    event,
    email_consent: true,
    text_consent: true,
  });
  await phone.sync();
  await optOut({ query }, reach.contact_phone_number);

  const standings = { email: "agreed", text: "opted_out", call: "not_asked" };
  const search = reach.contact_email;
  expect(await rpc(staff, "search_contacts", { search })).toMatchObject([{ standings }]);
  expect(await rpc(staff, "get_standings", { record_ids: [id] })).toEqual({ [id]: standings });
  await query(
    "insert into public.contact_messages (name, email, phone, message) values ('Ada', $1, $2, 'Hi')",
    [reach.contact_email, reach.contact_phone_number],
  );
  expect(await rpc(staff, "list_inbox")).toMatchObject([{ standings }]);

  const cells = {
    "Do not contact": "yes",
    "E-mail standing": "Agreed",
    "Text standing": "Opted out",
    "Call standing": "Not asked",
    Event: "Fair Booth - Clay County Fair",
    "Event date": event.starts_on,
  };
  expect(await exported(staff, id)).toMatchObject(cells);

  await phone.sync();
  const file = contactsAsCsv([await phone.contact(id)], await phone.db.events.toArray());
  const [header, line] = file.split("\r\n").map((row) => row.split(","));
  expect(header.slice(8)).toEqual(["OK to e-mail", "OK to text", "Added", ...Object.keys(cells)]);
  expect(line.slice(8)).toEqual(["yes", "no", expect.any(String), ...Object.values(cells)]);
});

test("an account's texts stand by the number that it chose", async () => {
  const [staff, member] = [await office.staff(), await office.supporter()];
  await rpc(member, "set_message_preferences", {
    email_updates: false,
    text_updates: true,
    email_wording: "Mail me",
    text_wording: "Text me",
    phone: newReach().contact_phone_number,
  });
  expect(await rpc(staff, "get_standings", { record_ids: [member.id] })).toMatchObject({
    [member.id]: { email: "not_asked", text: "agreed" },
  });
});

test.for([[[]], [["contact_email"]]])(
  "a merge that takes %j still shows the opt-out that it drops",
  async ([taken]) => {
    const [staff, owner] = [await office.staff(), await office.supporter()];
    const emails = [newAddress(), newAddress()];
    const kept_id = await owner.addContact({ contact_email: emails[0] });
    const merged_id = await owner.addContact({ contact_email: emails[1] });
    const [search, address] = taken.length > 0 ? emails.toReversed() : emails;
    await optOut({ query }, address);
    await rpc(staff, "merge_contacts", { kept_id, merged_id, taken });

    expect(await rpc(staff, "search_contacts", { search })).toMatchObject([
      { former_opt_outs: [{ address, channel: "email" }] },
    ]);
    expect(await rpc(staff, "get_person", { record_id: kept_id })).toMatchObject({
      former_opt_outs: [{ address, channel: "email" }],
    });
    expect(await exported(staff, kept_id)).toMatchObject({
      "Former addresses": `${address} opted out of e-mail`,
    });
  },
);

test.for([
  ["not_asked", "opted_out", [{ opens: true, words: expect.stringContaining("can be e-mailed") }]],
  ["opted_out", "opted_out", [{ opens: false }]],
  ["not_asked", "agreed", [{ opens: false, words: expect.stringContaining("does not pass") }]],
  ["agreed", "agreed", []],
  ["opted_out", "not_asked", []],
])("keeping an address that is %s over one that is %s is announced", ([kept, dropped, said]) => {
  const way = (address, email) => ({ address, standings: { email } });
  expect(mergeConsequences(way("a@x.org", kept), way("b@x.org", dropped))).toMatchObject(said);
  expect(mergeConsequences(way("a@x.org", kept), way("A@x.org", dropped))).toEqual([]);
});
