import { expect, test } from "vitest";
import { consentWording } from "#campaign/consent-wording.ts";
import { contactFieldsSchema } from "#domain/contacts/contact.ts";
import { whoReadsNotes, whoReadsStances } from "#domain/contacts/note-readers.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { refusedContact } from "#store/contact-queries.ts";
import { withInput } from "../support/contact-actions.ts";
import { useDistrict } from "../support/district.ts";
import { newCaptain, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const district = useDistrict();

const together = (...texts) => texts.join("\n\nWritten meanwhile on another device: ");

/** An owner's phone and their captain's, which both hold one contact. */
async function ownerAndCaptain() {
  const owner = await newPhone(await newSupporter(district.campaign));
  const captain = await newPhone(await newCaptain(district.staff, district.west));
  const id = await owner.owner.addContact({ precinct_id: district.west, notes: "Old" });
  async function settle() {
    for (const phone of [captain, owner, captain]) await phone.sync();
    const { notes } = await owner.contact(id);
    expect(await captain.contact(id)).toMatchObject({ notes });
    return notes;
  }
  await settle();
  return { owner, captain, id, settle };
}

async function rewrite(id, seen, notes) {
  const edit = { id, changes: { notes }, seen: { notes: seen } };
  const outcome = await district.neighbour.attempt("contact.edit", edit);
  return outcome === "applied" ? (await district.neighbour.storedContacts())[0].notes : outcome;
}

test("a captain's notes and the owner's are both kept, until someone who saw both rewrites them", async () => {
  const { owner, captain, id, settle } = await ownerAndCaptain();
  await captain.edit(id, { notes: "Can host" });
  const contact = await owner.contact(id);
  await owner.outbox.record([profileEdit(contact, contact, { notes: "Wants a sign" })]);
  expect(await settle()).toBe(together("Wants a sign", "Can host"));

  await captain.edit(id, { notes: "Sign, and can host" });
  expect(await settle()).toBe("Sign, and can host");
});

test("a phone's second offline edit replaces its first, and not the other's", async () => {
  const { owner, captain, id, settle } = await ownerAndCaptain();
  await captain.edit(id, { notes: "Can host" });
  await owner.edit(id, { notes: "Wants a sing" });
  await owner.edit(id, { notes: "Wants a sign" });
  expect(await settle()).toBe(together("Wants a sign", "Can host"));
});

test("two notes of the greatest length are both kept whole, and can be edited", async () => {
  const { owner, captain, id, settle } = await ownerAndCaptain();
  const [corn, beans] = ["🌽".repeat(2000), "b".repeat(2000)];
  await captain.edit(id, { notes: corn });
  await owner.edit(id, { notes: beans });
  expect(await settle()).toBe(together(beans, corn));

  await owner.edit(id, { notes: together("Beans", corn) });
  expect(await settle()).toBe(together("Beans", corn));
});

test("the fix of a refused edit keeps the notes that came meanwhile", async () => {
  const { owner, captain, id, settle } = await ownerAndCaptain();
  const contact = await owner.contact(id);
  const edit = contactEdit(contact, { ...contact, notes: "Mine" }, consentWording);
  await owner.outbox.record([withInput(edit, { changes: { notes: "Mine", contact_email: "@" } })]);
  await captain.edit(id, { notes: "Can host" });
  for (const phone of [captain, owner]) await phone.sync();

  const [refused] = await owner.unsent();
  const { before, after } = await refusedContact(owner.db, refused);
  await owner.outbox.fix(refused.id, contactEdit(before, after, consentWording));
  expect(await settle()).toBe(together("Mine", "Can host"));
});

test.for([
  ["emptying removes only what was seen", "Theirs", "Old", null, "Theirs"],
  ["emptying what was seen leaves none", "Old", "Old", null, null],
  ["notes that were emptied add nothing", null, "Old", "Mine", "Mine"],
  ["the same words are kept once", "Mine", null, "Mine", "Mine"],
  ["a replay adds nothing twice", together("B", "A"), "Old", "A", together("A", "B")],
])("%s", async ([, stored, seen, typed, expected]) => {
  expect(await rewrite(await district.meet("Ada", { notes: stored }), seen, typed)).toBe(expected);
});

test.for([
  ["a text over the limit", together("a", "b".repeat(2001))],
  ["more than ten texts' worth", together(...[..."abcdefghij"].map((one) => one.repeat(2000)))],
])("notes with %s are refused by the form and by the server", async ([, notes]) => {
  expect(contactFieldsSchema.shape.notes.safeParse(notes).error.message).toMatch(/too long/);
  expect(await rewrite(await district.meet("Ada"), null, notes)).toBe("contact_notes_are_valid");
});

test("a merge cuts nothing from two long notes on an issue", async () => {
  const [kept_id, merged_id] = [await district.meet("Ada"), await district.meet("Ada")];
  const stances = { [kept_id]: "a".repeat(900), [merged_id]: "b".repeat(900) };
  for (const [id, stance_economy] of Object.entries(stances)) {
    await district.neighbour.attempt("contact.profile", { id, changes: { stance_economy } });
  }
  await district.staff.api.rpc("merge_contacts", { kept_id, merged_id }).throwOnError();
  expect(await district.neighbour.pulled("supporter_contacts")).toMatchObject([
    { profile: { stance_economy: together(...Object.values(stances)) } },
  ]);
});

test.for([
  { is_personal: false, is_shared_with_captain: false },
  { is_personal: true, is_shared_with_captain: false },
  { is_personal: true, is_shared_with_captain: true },
])("the line beside the field names the captain only if they can read it: %j", async (sharing) => {
  const { api } = await newCaptain(district.staff, district.west);
  const id = await district.meet("Ada", sharing);
  await district.neighbour.attempt("contact.profile", { id, changes: { stance_economy: "Corn" } });

  const lines = { supporter_contacts: whoReadsNotes, contact_interests: whoReadsStances };
  for (const [table, line] of Object.entries(lines)) {
    const { data } = await api.from(table).select();
    expect(line({ ...sharing, held_as: "owner" }).includes("captain")).toBe(data.length > 0);
  }
});

test("a write that does not say what it saw replaces only its writer's own texts", async () => {
  const { owner, captain, id, settle } = await ownerAndCaptain();
  async function write({ owner: { api } }, notes) {
    await api.from("supporter_contacts").update({ notes }).eq("id", id).throwOnError();
    return settle();
  }
  const both = (...texts) => texts.join("\n\nWritten meanwhile by someone else: ");

  expect(await write(owner, "Wants a sign")).toBe("Wants a sign");
  expect(await write(captain, "Can hots")).toBe(both("Can hots", "Wants a sign"));
  expect(await write(captain, "Can host")).toBe(both("Can host", "Wants a sign"));
  expect(await write(captain, null)).toBe("Wants a sign");
  expect(await write(captain, "Wants a sign. Has one")).toBe("Wants a sign. Has one");

  for (const name of ["contact.edit", "contact.profile"]) {
    await owner.owner.attempt(name, { id, changes: { notes: name } });
    expect(await settle()).toBe(both(name, "Wants a sign. Has one"));
  }
});
