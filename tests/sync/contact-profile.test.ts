import { expect, test } from "vitest";
import { INTEREST_IDS } from "#campaign/interests.ts";
import { profileOf } from "#domain/contacts/contact-profile.ts";
import { newPersonalToken } from "#domain/contacts/outreach.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { reachContact } from "#domain/mutations/reach-contact.ts";
import { applyEffect } from "#domain/sync/effect.ts";
import { useDistrict } from "../support/district.ts";
import { newCaptain, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const district = useDistrict();

async function change(phone, id, changes) {
  const contact = await phone.contact(id);
  await phone.outbox.record([profileEdit(contact, profileOf(contact, INTEREST_IDS), changes)]);
}

async function twoPhones() {
  const owner = await newSupporter(district.campaign);
  const id = await owner.addContact();
  const phones = [await newPhone(owner), await newPhone(owner)];
  for (const phone of phones) await phone.sync();
  return { owner, id, phones };
}

const shown = async (phone, id) => profileOf(await phone.contact(id), INTEREST_IDS);

test("two phones' notes on different issues both survive, also while one is unsent", async () => {
  const { id, phones } = await twoPhones();
  const [first, second] = phones;
  await change(first, id, { stance_economy: "Tariffs", engagement_level: "high" });
  await change(second, id, { stance_education: "Buses", do_not_contact: true });
  await first.sync();

  const both = {
    stance_economy: "Tariffs",
    stance_education: "Buses",
    engagement_level: "high",
    do_not_contact: true,
  };
  const [serversRow] = await first.owner.pulled("supporter_contacts");
  const [{ effects }] = await second.unsent();
  expect(profileOf(effects.reduce(applyEffect, serversRow), INTEREST_IDS)).toMatchObject(both);

  await second.sync();
  await first.sync();
  for (const phone of phones) expect(await shown(phone, id)).toMatchObject(both);
});

test("of two choices the later arrival wins, and of two notes on one issue both are kept", async () => {
  const { owner, id, phones } = await twoPhones();
  await change(phones[0], id, { stance_economy: "Earlier", engagement_level: "low" });
  await change(phones[1], id, { stance_economy: "Later", engagement_level: "high" });
  for (const phone of phones) await phone.sync();

  const both = "Later\n\nWritten meanwhile on another device: Earlier";
  expect(await shown(phones[1], id)).toMatchObject({ stance_economy: both });
  const history = owner.api.from("contact_history").select("field, old_value, new_value");
  expect((await history.eq("was_conflict", true).order("field")).data).toEqual([
    { field: "engagement_level", old_value: "low", new_value: "high" },
    { field: "stance_economy", old_value: "Earlier", new_value: both },
  ]);
});

test("the server takes every issue that the app offers, and an emptied profile costs nothing", async () => {
  const { id, phones } = await twoPhones();
  const [phone] = phones;
  const all = (isTicked, stance) =>
    Object.fromEntries(
      INTEREST_IDS.flatMap((issue) => [
        [`interest_${issue}`, isTicked],
        [`stance_${issue}`, stance],
      ]),
    );
  const longest = all(true, "🌽".repeat(1000));
  await change(phone, id, longest);
  await phone.sync();
  expect((await phone.contact(id)).profile).toEqual(longest);

  await change(phone, id, all(false, null));
  await phone.sync();
  expect(await phone.contact(id)).toMatchObject({ profile: null, interactions: null });
});

test("a profile that breaks a rule is refused, and reaches no other column", async () => {
  const owner = await newSupporter(district.campaign);
  const id = await owner.addContact();
  const attempt = (changes) => owner.attempt("contact.profile", { id, changes });
  expect(await attempt({ "stance_<b>": "Wet" })).toBe("interest_issue_is_known");
  const many = Array.from({ length: 41 }, (_, size) => [
    `interest_a${"b".repeat(size % 21)}${"c".repeat(size / 21)}`,
    true,
  ]);
  expect(await attempt(Object.fromEntries(many))).toBe("interest_issue_is_known");
  expect(await attempt({ stance_economy: "x".repeat(1001) })).toBe("stance_notes_are_valid");
  expect(await attempt({ interest_economy: "perhaps" })).toBe("malformed");
  await attempt({ status: "joined" });
  expect(await owner.storedContacts()).toMatchObject([{ status: "imported" }]);
});

test("a text shows at once and once, counts as reaching them, and leaves the status", async () => {
  const phone = await newPhone(await newSupporter(district.campaign));
  const contact_id = await phone.capture("Ada");
  const id = crypto.randomUUID();
  await phone.outbox.record([reachContact.intent({ id, contact_id, kind: "text" }, "Ada")]);

  for (const step of [() => {}, phone.sync]) {
    await step();
    const { status, interactions, last_reached_at } = await phone.contact(contact_id);
    expect(status).toBe("imported");
    expect(interactions).toEqual({ [id]: { kind: "text", at: last_reached_at } });
  }
  expect(await phone.unsent()).toEqual([]);
});

test("a captain gets a shared contact without its profile or outreach, and adds to neither", async () => {
  const owner = await newSupporter(district.campaign);
  const captain = await newCaptain(district.staff, district.west);
  const shared = { precinct_id: district.west, is_personal: true, is_shared_with_captain: true };
  const id = await owner.addContact(shared);
  const writes = (person) =>
    Promise.all([
      person.attempt("contact.profile", { id, changes: { stance_economy: "Private" } }),
      person.attempt("contact.reach", { id: crypto.randomUUID(), contact_id: id, kind: "call" }),
      person.attempt("contact.link", { contact_id: id, token: newPersonalToken() }),
    ]);
  expect(await writes(owner)).toEqual(Array(3).fill("applied"));
  expect(await writes(captain)).toEqual(Array(3).fill("contact_is_gone"));

  expect(await captain.pulled("supporter_contacts")).toMatchObject([
    { id, profile: null, interactions: null },
  ]);
  for (const table of ["contact_interests", "contact_outreach", "contact_history"]) {
    expect((await captain.api.from(table).select()).data).toEqual([]);
  }
  expect((await owner.api.rpc("export_my_data")).data).toMatchObject({
    contact_interests: [{ stance_notes: "Private" }],
    outreach: [{ kind: "call" }],
  });
});
