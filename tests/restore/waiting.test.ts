import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { NOT_HOME } from "#domain/doors/visit.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { pinAt } from "#domain/mutations/pin-door.ts";
import { removeDoor } from "#domain/mutations/remove-door.ts";
import { shareContact } from "#domain/mutations/share-contact.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { readWaitingWork } from "#features/staff/accounts/read-waiting-work.ts";
import { backUpForDisaster } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { contactIntent, withInput } from "../support/contact-actions.ts";
import { openFieldOffice } from "../support/field-office.ts";
import {
  eventInput,
  names,
  newCaptain,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { canvassed } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { knock } from "../support/turfs.ts";

// The replaced database cannot be read, so phones replay work that names what the backup lacks.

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

async function disasterAfter(meanwhile, phones = [phone]) {
  const restore = await backUpForDisaster(campaign);
  await meanwhile();
  for (const one of phones) await one.sync();
  await restore();
  for (const one of phones) {
    expect(await one.sync()).toBeNull();
    expect(await one.unsent()).toEqual([]);
  }
}

const settle = async (accept, seen = 1) =>
  rpc(office.staff, "settle_waiting_work", { accept, seen, volunteer_id: phone.owner.id });

async function capture(fields) {
  const intent = withInput(contactIntent("Ada"), fields);
  await phone.outbox.record([intent]);
  return intent.input.id;
}

async function canvass(name, fields = {}) {
  const [door, voter] = await office.find(name);
  const [script] = await phone.db.scripts.toArray();
  const answers = fields.answers ? { script_id: script.id } : {};
  return knock(phone, door, { ...canvassed(voter, 2), ...answers, ...fields }, script);
}

test.for([
  ["the same list", "R"],
  ["a list with other ids", "V"],
])("a visit to a voter imported since waits for her, and attaches with %s", async ([, ids]) => {
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  await disasterAfter(async () => {
    await office.importVoters({ Bea: 10 });
    await canvass("Bea", { note: "Has a dog" });
  });

  const [item] = await office.waiting();
  expect(item).toMatchObject({
    lacks: "voter",
    voter: "Bea SAMPLE",
    address: expect.stringMatching(/^10 OAK ST/),
  });
  expect(readWaitingWork(item)).toEqual({
    what: "Canvassed",
    lines: ["Leans our way · Has a dog"],
  });
  expect(await phone.db.visits.toArray()).toMatchObject([{ support: 2, is_mine: true }]);

  await office.importVoters({ Bea: 10 }, ids);
  expect(await office.visits()).toMatchObject([{ voter: "Bea", support: 2 }]);
  expect(await office.waiting()).toEqual([]);
  const [, bea] = await office.find("Bea");
  expect(await phone.db.visits.toArray()).toMatchObject([{ voter_id: bea.id }]);
});

test("a voter's erasure takes a waiting visit that knows her under another list's id", async () => {
  await disasterAfter(async () => {
    await office.importVoters({ Ada: 10, Bea: 10 });
    await office.assign(await office.cut());
    for (const name of ["Ada", "Bea"]) await canvass(name);
  });
  await office.importVoters({ Ada: 10, Bea: 10 }, "V");
  const [{ voter }] = await campaign.query(
    `select voter.id as voter from private.voters as voter join private.doors as door on door.id = door_id
    where precinct_id = $1 and first_name = 'Bea'`,
    [office.precinctId],
  );

  await rpc(office.staff, "erase_person", { record_ids: [voter] });

  expect(await office.waiting()).toMatchObject([{ voter: "Ada SAMPLE" }]);
});

test("a visit counts at once, and its answers wait for their questions", async () => {
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  await office.writeScript("Will you vote?");
  await disasterAfter(async () => {
    await office.writeScript("Will you vote?", "Good evening");
    await canvass("Ada", { answers: [0] });
    await office.writeScript("Will you vote early?");
    await canvass("Ada", { answers: [1] });
  });

  const first = { answers: [0], question: "Will you vote?" };
  expect(await office.visits()).toMatchObject([first, { support: 2, answers: [] }]);
  expect((await office.waiting()).map(readWaitingWork)).toMatchObject([
    { lines: ["Leans our way", "Will you vote early? No"] },
  ]);

  await office.writeScript("Will you vote early?");
  expect(await office.visits()).toMatchObject([
    first,
    { answers: [1], question: "Will you vote early?" },
  ]);
  expect(await office.waiting()).toEqual([]);
});

test("work on turf cut since attaches when its doors are cut again, and Do Not Walk does not wait", async () => {
  const voters = { Ada: 10, Bo: 12, Cy: 14 };
  await disasterAfter(async () => {
    await office.importVoters(voters);
    await office.assign(await office.cut());
    await canvass("Ada");
    await phone.outbox.record([undoVisit.intent({ id: await canvass("Bo") }, "")]);
    await phone.outbox.record([
      pinAt((await office.find("Bo"))[0], { longitude: -93, latitude: 42 }),
    ]);
    await knock(phone, (await office.find("Cy"))[0], { result: "do_not_walk" });
  });
  expect(await office.waiting()).toMatchObject([{ name: "door.pin" }, { lacks: "turf" }]);

  await office.importVoters(voters);
  const open = await campaign.query(
    `select door_id from private.round_targets($1, '{"all": []}')`,
    [office.precinctId],
  );
  expect(open).toHaveLength(2);
  const turf = await office.cut();
  expect(await office.visits()).toContainEqual(
    expect.objectContaining({ voter: "Ada", turf_id: turf }),
  );

  await office.assign(turf);
  expect((await office.find("Bo"))[0]).toMatchObject({ longitude: -93 });
  expect((await office.visits()).map(({ result }) => result)).toEqual(["canvassed", "do_not_walk"]);
  expect(await office.waiting()).toEqual([]);
});

test("a 0.1.0 phone's visit, which has only ids, attaches too", async () => {
  let input;
  await disasterAfter(async () => {
    await office.importVoters({ Ada: 10 });
    await office.assign(await office.cut());
    await office.writeScript("Any questions?");
    const [{ id: turf_door_id, turf_id, door_id }, ada] = await office.find("Ada");
    const [{ id: script_id }] = await phone.db.scripts.toArray();
    input = {
      ...NOT_HOME,
      ...canvassed(ada, 1),
      turf_door_id,
      turf_id,
      door_id,
      script_id,
      answers: [0],
    };
  });
  expect(await phone.owner.attempt("visit.record", { ...input, id: crypto.randomUUID() })).toBe(
    "applied",
  );

  await office.importVoters({ Ada: 10 });
  await office.cut();
  await office.writeScript("Any questions?");
  expect(await office.visits()).toMatchObject([{ voter: "Ada", question: "Any questions?" }]);
});

test("a visit to turf assigned since waits for the assignment, or for staff's word", async () => {
  await office.importVoters({ Ada: 10 });
  const turf = await office.cut();
  const walk = async () => {
    await office.assign(turf);
    await canvass("Ada");
  };
  await disasterAfter(walk);
  expect(await office.waiting()).toMatchObject([{ lacks: "assignment" }]);
  await expect(settle(true, 2)).rejects.toThrow("This work has changed");
  expect(await settle(true)).toBe(1);

  await disasterAfter(walk);
  expect(await office.visits()).toHaveLength(1);
  await office.assign(turf);
  expect(await office.visits()).toMatchObject([{ turf_id: turf }, { turf_id: turf }]);
});

test("staff can count a visit without its turf, or discard it", async () => {
  await office.importVoters({ Ada: 10 });
  await disasterAfter(async () => {
    await office.assign(await office.cut());
    await canvass("Ada");
    await office.importVoters({ Bea: 10 });
    await canvass("Bea");
  });

  expect(await settle(true, 2)).toBe(1);
  expect(await office.visits()).toMatchObject([{ voter: "Ada", turf_id: null }]);
  expect(await settle(false)).toBe(1);
  await office.importVoters({ Bea: 10 });
  expect(await office.visits()).toHaveLength(1);
});

test("a stranger who knows a name and an address gets nothing counted, and nonsense is refused", async () => {
  const stranger = await newVerifiedSupporter(campaign);
  await office.importVoters({ Ada: 10 });
  await disasterAfter(() => {});
  const [door] = await campaign.query("select * from private.doors where precinct_id = $1", [
    office.precinctId,
  ]);
  const forge = (fields) =>
    stranger.attempt("visit.record", {
      ...{
        ...NOT_HOME,
        ...canvassed({ id: crypto.randomUUID() }, 5),
        seen: { door, voter: "Ada SAMPLE" },
      },
      ...{
        id: crypto.randomUUID(),
        turf_door_id: crypto.randomUUID(),
        door_id: door.id,
        ...fields,
      },
    });

  expect(await forge({})).toBe("applied");
  expect(await forge({ door_id: crypto.randomUUID(), voter_id: null })).toBe("applied");
  expect(await forge({ support: 9 })).toBe("visit_support_is_valid");
  expect(await forge({ seen: { voter: "x".repeat(20_000) } })).toBe("too_large");
  await office.cut();

  expect(await office.waiting(stranger.id)).toHaveLength(2);
  for (const name of ["get_waiting_work_groups", "settle_waiting_work"]) {
    const given = name.startsWith("get")
      ? {}
      : { accept: true, seen: 2, volunteer_id: stranger.id };
    await expect(rpc(stranger, name, given)).rejects.toThrow("Only staff");
  }
});

test("a stranger who learns a door's id by adding its address gets nothing counted in a turf", async () => {
  const stranger = await newVerifiedSupporter(campaign);
  await office.importVoters({ Ada: 10 });
  await disasterAfter(() => {});
  const turf_id = await office.cut();
  const [address] = await campaign.query(
    "select house_number, street, unit, city, zip_code from private.doors where precinct_id = $1",
    [office.precinctId],
  );
  await stranger.attempt("door.add", { id: crypto.randomUUID(), ...address });
  const [{ door_id }] = await stranger.pulled("turf_doors");

  await stranger.attempt("visit.record", {
    ...{ ...NOT_HOME, result: "deceased", door_id, turf_id },
    ...{ id: crypto.randomUUID(), turf_door_id: crypto.randomUUID() },
  });

  expect(await office.waiting(stranger.id)).toMatchObject([{ lacks: "turf" }]);
});

test("a contact gets its event when the phone that made the event calls", async () => {
  const [host, event] = [await newPhone(await newSupporter(campaign)), eventInput()];
  await disasterAfter(async () => {
    await host.outbox.record([createEvent.intent({ precinct_id: null, ...event }, "")]);
    await host.sync();
    await phone.capture("Ada", { event: { precinct_id: null, ...event } });
  }, [phone, host]);

  expect(await phone.owner.storedContacts()).toMatchObject([{ event_id: event.id }]);
});

test("a captain's edit waits for the contact, and does not overwrite a later one", async () => {
  const captain = await newPhone(await newCaptain(office.staff, office.precinctId));
  const restore = await backUpForDisaster(campaign);
  const id = await capture({ precinct_id: office.precinctId });
  for (const one of [phone, captain]) await one.sync();
  await captain.edit(id, { contact_name: "Adah", relationship: "Neighbor" });
  for (const one of [captain, phone]) await one.sync();
  await phone.edit(id, { contact_name: "Ada Lund" });
  await phone.sync();
  await restore();

  await captain.sync();
  expect(await captain.unsent()).toEqual([]);
  expect(await office.waiting(captain.owner.id)).toMatchObject([{ lacks: "contact" }]);
  for (const one of [phone, captain]) await one.sync();
  expect(await captain.contact(id)).toMatchObject({
    contact_name: "Ada Lund",
    relationship: "Neighbor",
  });
  expect(await office.waiting(captain.owner.id)).toEqual([]);
});

/** A captain's edits of contacts that their owner's phone has yet to send again. */
async function editsBeforeDisaster(edits) {
  const captain = await newPhone(await newCaptain(office.staff, office.precinctId));
  const restore = await backUpForDisaster(campaign);
  const ids = {};
  for (const contact_name of Object.keys(edits)) {
    ids[contact_name] = await capture({ contact_name, precinct_id: office.precinctId });
  }
  for (const one of [phone, captain]) await one.sync();
  for (const [name, changes] of Object.entries(edits)) await captain.edit(ids[name], changes);
  await captain.sync();
  await restore();
  return { captain, ids };
}

test("an erasure takes the waiting changes that name the person, and no housemate with them", async () => {
  const [contact_email, contact_phone_number] = ["ann@example.com", "641-555-0188"];
  const { captain, ids } = await editsBeforeDisaster({
    Ann: { contact_email, notes: "Private" },
    Bob: { contact_phone_number },
    Cy: { contact_phone_number, contact_name: "Cy Spared" },
  });
  await captain.sync();

  const addresses = [contact_email, "(641) 555-0188"];
  const { records } = await rpc(office.staff, "preview_erasure", { addresses });
  expect(records.map(({ id }) => id).sort()).toEqual(Object.values(ids).sort());
  await rpc(office.staff, "erase_person", { addresses, spared: [ids.Cy] });

  expect(await office.waiting(captain.owner.id)).toMatchObject([{ input: { id: ids.Cy } }]);
  for (const one of [phone, captain]) await one.sync();
  expect(names(await phone.owner.storedContacts())).toEqual(["Bob", "Cy Spared"]);
});

test("it also takes a contact that is back, whose address is still in a waiting change", async () => {
  const contact_email = "di@example.com";
  const { captain } = await editsBeforeDisaster({ Di: { contact_email } });
  for (const one of [captain, phone]) await one.sync();

  await rpc(office.staff, "erase_person", { addresses: [contact_email] });

  expect(await office.waiting(captain.owner.id)).toEqual([]);
  expect(await phone.owner.storedContacts()).toEqual([]);
});

test("a change that arrives after the erasure of its person does not wait", async () => {
  const [contact_email, contact_phone_number] = ["eve@example.com", "641-555-0189"];
  const { captain, ids } = await editsBeforeDisaster({
    Eve: { contact_email },
    Housemate: { contact_phone_number },
  });
  await rpc(office.staff, "erase_person", { addresses: [contact_email, contact_phone_number] });

  await captain.sync();

  expect(await office.waiting(captain.owner.id)).toMatchObject([{ input: { id: ids.Housemate } }]);
});

test("what one phone unshared, deleted or undid stays so when the other phone replays last", async () => {
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  const tablet = await newPhone(phone.owner);
  await disasterAfter(async () => {
    const [unshared, deleted] = [
      await phone.capture("Unshared"),
      await capture({ is_personal: true }),
    ];
    const share = (is_shared_with_captain) =>
      shareContact.intent({ id: unshared, is_shared_with_captain }, "");
    await phone.outbox.record([share(true)]);
    const visit = await canvass("Ada");
    for (const one of [phone, tablet]) await one.sync();
    await tablet.outbox.record([
      share(false),
      deleteContact.intent({ id: deleted }, ""),
      undoVisit.intent({ id: visit }, ""),
    ]);
  }, [tablet, phone]);

  expect(await phone.owner.storedContacts()).toMatchObject([{ is_shared_with_captain: false }]);
  expect(await office.visits()).toEqual([]);
});

test("a change to an added door waits for the other phone to bring the door back", async () => {
  const tablet = await newPhone(phone.owner);
  const [changed, removed] = [crypto.randomUUID(), crypto.randomUUID()];
  const at = (id, house_number) => ({
    id,
    house_number,
    street: id,
    unit: "",
    city: "Ames",
    zip_code: "",
  });
  const nowhere = { turf_id: null, precinct_id: null, longitude: null, latitude: null };
  const move = (house_number) =>
    editDoor.intent({ ...at(changed, house_number), door_id: changed }, "Door");

  await disasterAfter(async () => {
    const added = [changed, removed].map((id) =>
      addDoor.intent({ ...at(id, "1"), ...nowhere }, "Door"),
    );
    await phone.outbox.record([...added, move("2")]);
    await phone.sync();
    await tablet.sync();
    await tablet.outbox.record([move("3"), removeDoor.intent({ id: removed }, "Door")]);
  }, [tablet, phone]);

  await tablet.sync();
  expect(await tablet.db.turf_doors.toArray()).toMatchObject([{ id: changed, house_number: "3" }]);
  expect(await office.waiting()).toEqual([]);
});

test("a list waits for its unknown contact, though the rest of it has gone", async () => {
  const gone = await phone.owner.addContact({ is_personal: true });
  await phone.owner.attempt("contact.delete", { id: gone });
  await disasterAfter(() => {});

  const reminder = { contact_ids: [gone, crypto.randomUUID()], message: "Come" };
  expect(await phone.owner.attempt("invite.remind", reminder)).toBe("applied");
  expect(await office.waiting()).toMatchObject([{ lacks: "contact" }]);
});

test("Do Not Walk at an added door that is not back yet joins that door, and goes with it", async () => {
  await disasterAfter(() => {});
  const id = crypto.randomUUID();
  const door = { house_number: "1", street: id, unit: "", city: "Ames", zip_code: "" };
  const visit = {
    ...NOT_HOME,
    result: "do_not_walk",
    turf_door_id: id,
    door_id: id,
    seen: { door },
  };

  await phone.owner.attempt("visit.record", { ...visit, id: crypto.randomUUID() });
  await phone.owner.attempt("door.add", { ...door, id });
  expect(await phone.owner.pulled("turf_doors")).toMatchObject([{ is_do_not_walk: true }]);
  await phone.owner.attempt("door.remove", { id });
  expect(await office.visits()).toEqual([]);
});
