import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { consentWording } from "#campaign/consent-wording.ts";
import { stageOf } from "#domain/contacts/contact.ts";
import { emptyContactForm } from "#domain/contacts/contact-form.ts";
import { whoSignsUp } from "#domain/doors/who-signs-up.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { AT_THE_DOOR, signUpAt } from "#domain/mutations/sign-up-at-door.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { signedUpAt } from "#store/door-sign-ups.ts";
import { backUp, backUpForDisaster, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { openFieldOffice } from "../support/field-office.ts";
import { matchWaiting } from "../support/matching.ts";
import { deactivate, newCaptain, newVerifiedSupporter, serviceClient } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import { knock, unassign } from "../support/turfs.ts";

let campaign;
let office;
let phone;

beforeAll(async () => {
  campaign = await openCampaign();
});

beforeEach(async () => {
  office = await openFieldOffice(campaign);
  phone = office.phone;
});

afterAll(() => campaign.close());

async function walkTo(name: string, voters = { Robert: 2, Mary: 2, Patrick: 4, Patricia: 4 }) {
  await office.importVoters(voters);
  await office.assign(await office.cut());
  return office.find(name);
}

async function signUp(door, voter, contact_name = voter.name) {
  const id = crypto.randomUUID();
  const typed = { contact_name, contact_email: `${id}@example.com`, contact_phone_number: null };
  const entry = { ...emptyContactForm, ...typed, address: null };
  await phone.outbox.record([
    newContact({ ...metAt(null, id), source: AT_THE_DOOR }, entry, consentWording),
    signUpAt(door, voter.id, id, contact_name),
  ]);
  return id;
}

const follow = async () =>
  (await serviceClient(campaign)).rpc("follow_linked_contacts").throwOnError();
const linkOf = async (id) =>
  (await campaign.query("select person_id, how from private.links where record_id = $1", [id]))[0];
const suggested = (id) =>
  campaign.query(
    "select other_id, evidence[2] as doubt from private.suggestions where record_id = $1",
    [id],
  );

test("a sign-up made with no signal keeps its voter, and shows on the volunteer's other phone", async () => {
  const [door, bob] = await walkTo("Robert");
  const id = await signUp(door, bob);
  expect(await signedUpAt(phone.db, bob.id)).toMatchObject([{ id }]);

  await unassign(phone.owner);
  await phone.sync();
  expect(await linkOf(id)).toEqual({ person_id: bob.id, how: "door" });
  const other = await newPhone(phone.owner);
  await other.sync();
  const [contact] = await signedUpAt(other.db, bob.id);
  expect([contact.source, contact.status, stageOf(contact)]).toEqual([
    AT_THE_DOOR,
    "imported",
    "met",
  ]);
});

test("a name that was typed over the voter's is linked only if it can be theirs", async () => {
  const [door, bob] = await walkTo("Robert");
  const [nextDoor, patrick] = await office.find("Patrick");
  const theirs = ["Bob Sample", "Bob", "Sample, Robert J."];
  const doubts = {
    "Mary Sample": "another_fits",
    "Sue Sample": "different_first_name",
    "Mrs. Robert Sample": "different_first_name",
    "Robert Sample Jr.": "one_suffix",
    "Bob Tenant": "different_last_name",
  };

  for (const name of theirs) {
    const id = await signUp(door, bob, name);
    await phone.sync();
    expect(await linkOf(id), name).toEqual({ person_id: bob.id, how: "door" });
  }
  for (const [name, doubt] of Object.entries(doubts)) {
    const id = await signUp(door, bob, name);
    await phone.sync();
    expect([await linkOf(id), await suggested(id)], name).toEqual([
      undefined,
      [{ other_id: bob.id, doubt }],
    ]);
  }
  const pat = await signUp(nextDoor, patrick, "Pat Sample");
  await phone.sync();
  await matchWaiting(campaign);
  expect(await suggested(pat)).toEqual([{ other_id: patrick.id, doubt: "another_fits" }]);
});

test("the form follows the name to a housemate, and asks when it is nobody's on the list", () => {
  const door = {
    people: [
      { id: "bob", name: "ROBERT LUND" },
      { id: "mary", name: "MARY LUND" },
    ],
  };
  expect(whoSignsUp(door, "bob", "Robert  Lund", undefined)).toBe("bob");
  expect(whoSignsUp(door, "bob", "Mary Lund", undefined)).toBe("mary");
  expect(whoSignsUp(door, "bob", "Mary Lund", "bob")).toBe("mary");
  expect(whoSignsUp(door, "bob", "Bob Lund", undefined)).toBeUndefined();
  expect(whoSignsUp(door, "bob", "Bob Lund", "bob")).toBe("bob");
  expect(whoSignsUp(door, "bob", "Sue Lund", null)).toBeNull();
  expect(whoSignsUp(door, null, "Robert Lund", undefined)).toBeNull();
});

test("only the contact's owner links it, to a voter at a door that they were given", async () => {
  const [door, bob] = await walkTo("Robert");
  const [, patrick] = await office.find("Patrick");
  const stranger = await newVerifiedSupporter(campaign);
  const named = { contact_name: bob.name };
  const [own, theirs] = [await phone.owner.addContact(named), await stranger.addContact(named)];
  const send = (person, id, voter) =>
    person.attempt("contact.sign_up", { id, turf_door_id: door.id, voter_id: voter.id });

  expect(await send(stranger, theirs, bob)).toBe("turf_is_not_yours");
  expect(await send(phone.owner, theirs, bob)).toBe("contact_is_gone");
  expect(await send(phone.owner, own, patrick)).toBe("voter_is_not_at_door");
  expect([await linkOf(own), await linkOf(theirs)]).toEqual([undefined, undefined]);
  expect(await stranger.storedContacts()).toHaveLength(1);
});

test("a deactivated volunteer's late sign-up keeps its voter", async () => {
  const [door, bob] = await walkTo("Robert");
  const id = await signUp(door, bob);
  await deactivate(office.staff, phone.owner).throwOnError();
  await phone.sync();
  expect(await linkOf(id)).toEqual({ person_id: bob.id, how: "door" });
});

test("an erased voter's late sign-up is dropped, and their spouse's is not", async () => {
  const [door, bob] = await walkTo("Robert");
  await signUp(door, bob, "Bob Sample");
  const spouse = await signUp(door, bob, "Sue Sample");
  await campaign.query("select private.erase_voter($1)", [bob.id]);
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await phone.owner.storedContacts()).toMatchObject([{ id: spouse }]);
  expect(await phone.db.supporter_contacts.toArray()).toMatchObject([{ id: spouse }]);
});

test("someone who was talked to at their door has been met, for their captain and staff alone", async () => {
  const [door, bob] = await walkTo("Robert");
  const friend = await newVerifiedSupporter(campaign);
  const captain = await newCaptain(office.staff, office.precinctId);
  const id = await friend.addContact({ is_personal: true, is_shared_with_captain: true });
  await rpc(office.staff, "link_records", { one_id: id, other_id: bob.id });
  const captains = await newPhone(captain);
  async function stages() {
    await phone.sync();
    await follow();
    await captains.sync();
    const [listed] = await rpc(office.staff, "get_contacts_by_precinct", {
      target_precinct_ids: [office.precinctId],
    });
    const [own] = await friend.pulled("supporter_contacts");
    return [
      stageOf(own),
      stageOf(await captains.contact(id)),
      stageOf(listed),
      listed.last_contact !== null,
    ];
  }

  await knock(phone, door, { voter_id: bob.id });
  expect(await stages()).toEqual(["imported", "imported", "imported", false]);
  const talk = await knock(phone, door, { voter_id: bob.id, result: "canvassed" });
  expect(await stages()).toEqual(["imported", "met", "met", true]);
  await phone.outbox.record([undoVisit.intent({ id: talk }, "Bob")]);
  expect(await stages()).toEqual(["imported", "imported", "imported", false]);
});

test("a sign-up comes through a restore", async () => {
  const path = await backUp(campaign);
  const [door, bob] = await walkTo("Robert");
  const id = await signUp(door, bob);
  await phone.sync();
  await restoreInPlace(campaign, path);
  await follow();

  expect(await linkOf(id)).toEqual({ person_id: bob.id, how: "door" });
  expect(await phone.owner.storedContacts()).toMatchObject([{ precinct_id: office.precinctId }]);
});

test("one whose voter and turf were lost with the database waits, and is linked when they are back", async () => {
  const restore = await backUpForDisaster(campaign);
  const [door, bob] = await walkTo("Robert");
  const id = await signUp(door, bob);
  await phone.sync();
  await restore();
  await phone.sync();
  expect([await phone.unsent(), await linkOf(id)]).toEqual([[], undefined]);
  expect(await signedUpAt(phone.db, bob.id)).toMatchObject([{ id }]);

  await office.importVoters({ Robert: 2 });
  await office.cut();
  await follow();
  expect(await linkOf(id)).toEqual({ person_id: bob.id, how: "door" });
});
