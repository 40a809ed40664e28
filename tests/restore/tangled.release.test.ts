import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { addDoor } from "#domain/mutations/add-door.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { invitations } from "#domain/mutations/send-invitations.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import type { WaitingItem } from "#features/staff/accounts/calls.ts";
import { readWaitingWork } from "#features/staff/accounts/read-waiting-work.ts";
import { backUp, backUpForDisaster, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { contactIntent, withInput } from "../support/contact-actions.ts";
import { openFieldOffice } from "../support/field-office.ts";
import { eventInput, mutation, names, newCaptain, serviceClient } from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";
import { canvassed } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

// Restores that meet damage, another restore, or several changes to one thing.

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

async function expectAllSent() {
  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toEqual([]);
}

async function restoreAfter(meanwhile) {
  await expectAllSent();
  const path = await backUp(campaign);
  await meanwhile();
  await expectAllSent();
  await restoreInPlace(campaign, path);
  await expectAllSent();
}

async function capture(name, fields) {
  const intent = withInput(contactIntent(name), fields);
  await phone.outbox.record([intent]);
  return intent.input.id;
}

async function addHouse() {
  const id = crypto.randomUUID();
  const address = {
    house_number: "1",
    street: `Elm ${id}`,
    unit: "",
    city: "Ames",
    zip_code: "50010",
  };
  const nowhere = { turf_id: null, precinct_id: null, longitude: null, latitude: null };
  await phone.outbox.record([addDoor.intent({ id, ...address, ...nowhere }, "")]);
  return { id, door_id: id, ...address };
}

async function invite(id) {
  await phone.outbox.record(invitations([await phone.contact(id)], null, "Join us"));
  await phone.sync();
}

const messagesTo = (address) =>
  campaign.query(
    `select id, status, private.invitation_obstacle(messages) as obstacle
    from private.messages where recipient = $1`,
    [address],
  );

test("work that was saved since the backup and then wiped by SQL comes back from the phone", async () => {
  const [mine, event] = [[phone.owner.id], { precinct_id: null, ...eventInput() }];
  const book = ["Imported", "Imported and deleted"].map((contact_name) => ({
    id: crypto.randomUUID(),
    contact_name,
    contact_email: newAddress(),
  }));
  const importing = mutation("contact.import", { import_id: crypto.randomUUID(), contacts: book });

  await restoreAfter(async () => {
    await phone.outbox.record([createEvent.intent(event, "")]);
    await phone.edit(await phone.capture("Ada", { event }), { contact_name: "Ada Lund" });
    await rpc(phone.owner, "sync_push", { mutations: [importing] });
    await phone.owner.attempt("contact.delete", { id: book[1].id });
    const deleted = await capture("Deleted", { is_personal: true });
    await phone.outbox.record([deleteContact.intent({ id: deleted }, "")]);
    await addHouse();
    const [door] = await doorsOn(phone);
    await knock(phone, door, { result: "refused" });
    await phone.outbox.record([undoVisit.intent({ id: await knock(phone, door) }, "")]);
    await phone.sync();

    await campaign.query("delete from public.supporter_contacts where supporter_id = $1", mine);
    await campaign.query("delete from public.events where id = $1", [event.id]);
    await campaign.query("delete from private.visits where visited_by = $1", mine);
    await campaign.query("delete from private.turf_doors where added_by = $1", mine);
  });

  expect(await phone.owner.storedContacts()).toMatchObject([
    { contact_name: "Ada Lund", event_id: event.id },
  ]);
  expect(await office.visits()).toMatchObject([{ result: "refused" }]);
  await rpc(phone.owner, "sync_push", { mutations: [{ ...importing, is_replay: true }] });
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada Lund", "Imported"]);
});

test("a later backup that is found after a restore settles what waited", async () => {
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  const restoreEarlier = await backUpForDisaster(campaign);
  await office.importVoters({ Bea: 10 });
  const [door, bea] = await office.find("Bea");
  await knock(phone, door, canvassed(bea, 2));
  await phone.sync();
  const later = await backUp(campaign);
  await restoreEarlier();
  await expectAllSent();
  expect(await office.waiting()).toHaveLength(1);

  await restoreInPlace(campaign, later);

  await expectAllSent();
  expect(await office.waiting()).toEqual([]);
  expect(await office.visits()).toMatchObject([{ voter: "Bea", support: 2 }]);
});

test("an invitation that waits still goes after its contact was merged", async () => {
  const contact_email = newAddress();
  const kept_id = await phone.capture("Ada", { contact_email });
  const merged_id = await phone.capture("Ada L", { contact_email });
  await invite(merged_id);

  await restoreAfter(() => rpc(office.staff, "merge_contacts", { kept_id, merged_id }));

  expect(await messagesTo(contact_email)).toMatchObject([{ status: "waiting", obstacle: null }]);
});

test("someone whose invitation went to a mistyped address is not shown as invited", async () => {
  const mistyped = newAddress();
  const id = await phone.capture("Ada", { contact_email: mistyped });
  await invite(id);

  await restoreAfter(async () => {
    const [{ id: message_id }] = await messagesTo(mistyped);
    const dispatcher = { api: await serviceClient(campaign) };
    await rpc(dispatcher, "record_delivery", { message_id, outcome: "sent" });
    await phone.edit(id, { contact_email: newAddress() });
  });

  expect(await phone.contact(id)).toMatchObject({ status: "imported" });
  expect(await messagesTo(mistyped)).toMatchObject([{ status: "sent" }]);
});

test("an erasure does not take the invitation that a spared housemate was sent later", async () => {
  const contact_email = newAddress();
  await phone.capture("Ann", { contact_email });
  const bob = await phone.capture("Bob", { contact_email });

  await restoreAfter(async () => {
    await rpc(office.staff, "erase_person", { addresses: [contact_email], spared: [bob] });
    await invite(bob);
  });

  expect(names(await phone.owner.storedContacts())).toEqual(["Bob"]);
  expect(await messagesTo(contact_email)).toMatchObject([{ status: "waiting", obstacle: null }]);
});

test("turf that was taken back and given again is still held", async () => {
  await office.importVoters({ Ada: 10 });
  const turf = await office.cut();
  await office.assign(turf);

  await restoreAfter(async () => {
    const lent = { target_turf_id: turf, target_user_id: phone.owner.id };
    await rpc(office.staff, "unassign_turf", lent);
    await office.assign(turf);
  });

  expect(await doorsOn(phone)).toHaveLength(1);
});

test("a door keeps its corrected ZIP code", async () => {
  const door = await addHouse();

  await restoreAfter(() =>
    phone.outbox.record([editDoor.intent({ ...door, zip_code: "50014" }, "")]),
  );

  expect(await doorsOn(phone)).toMatchObject([{ zip_code: "50014" }]);
});

test("staff's page reads a waiting change whatever it holds", () => {
  const input = { changes: { contact_name: { toString: 1 }, notes: null } };
  expect(readWaitingWork({ name: "contact.edit", input } as WaitingItem).lines).toEqual([
    "name: unreadable",
    "notes: none",
  ]);
});

test("a pin that cannot be read is refused, and does not wait to stop later syncs", async () => {
  await campaign.query("select private.begin_generation()");
  const pin = { turf_door_id: crypto.randomUUID(), longitude: -93, latitude: 42 };

  for (const spoiled of [{ door_id: "none" }, { seen: { door: { longitude: "west" } } }]) {
    expect(await phone.owner.attempt("door.pin", { ...pin, ...spoiled })).toBe("malformed");
  }
  expect(await office.waiting()).toEqual([]);
});

test("an edit that waited through a second restore is not applied again once its contact is back", async () => {
  const captain = await newCaptain(office.staff, office.precinctId);
  const restore = await backUpForDisaster(campaign);
  const id = await capture("Ada", { precinct_id: office.precinctId });
  await phone.sync();
  await restore();

  const edit = mutation("contact.edit", { id, changes: { relationship: "Aunt" }, consents: [] });
  const replay = () => rpc(captain, "sync_push", { mutations: [{ ...edit, is_replay: true }] });
  await replay();
  await restoreInPlace(campaign, await backUp(campaign));
  await phone.sync();
  await captain.push();
  await phone.outbox.record([deleteContact.intent({ id }, "")]);
  await phone.sync();

  expect(await replay()).toMatchObject([{ status: "applied" }]);
});

test("a round that is brought forward brings its list, and the frozen list within that", async () => {
  const { staff, precinctId } = office;
  await office.importVoters({ Ada: 10, Bo: 12 });
  const [frozen, outer, unused] = [1, 2, 3].map(() => crypto.randomUUID());
  const save = (list_id, filter) => rpc(staff, "save_list", { list_id, name: list_id, filter });
  const inRound = { target_precinct_id: precinctId, target_round_id: crypto.randomUUID() };
  const doors = async () => (await rpc(staff, "get_turf_board", inRound)).doors;
  const [inBackup, redrawn] = [crypto.randomUUID(), crypto.randomUUID()];
  const outside = (id) => ({ all: [{ in_list: frozen }, { not: { precinct: [id] } }] });
  await campaign.query(
    "insert into public.precincts (id, pctid_txt, name, county) values ($1, 'Far', 'Far', 'Story')",
    [inBackup],
  );

  await restoreAfter(async () => {
    await campaign.query("update public.precincts set id = $1 where id = $2", [redrawn, inBackup]);
    await save(frozen, { precinct: [precinctId] });
    await rpc(staff, "freeze_list", { list_id: frozen, edition: 0 });
    await save(outer, outside(redrawn));
    await save(unused, { all: [] });
    await rpc(staff, "save_round", { ...inRound, round_name: "Chase", target_list_id: outer });
    const plans = [{ travel: "walking", door_ids: [(await doors())[0].id] }];
    await rpc(staff, "cut_turfs", { ...inRound, plans });
    await office.assign((await rpc(staff, "get_turf_board", inRound)).turfs[0].id);
  });

  expect((await doors()).map(({ state }) => state)).toEqual(["waiting", "free"]);
  const lists = await rpc(staff, "get_lists");
  expect(lists.find(({ id }) => id === outer).filter).toEqual(outside(inBackup));
  const ids = lists.map(({ id }) => id);
  expect([frozen, outer, unused].map((id) => ids.includes(id))).toEqual([true, true, false]);
});
