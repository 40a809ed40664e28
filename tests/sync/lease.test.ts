import { beforeAll, expect, test } from "vitest";
import { DAY } from "#domain/formats/dates.ts";
import { undoContact } from "#domain/mutations/undo-contact.ts";
import { standing } from "#store/sync-queries.ts";
import { noSignal, working } from "../support/network.ts";
import { newCaptain, newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";

const YEAR = 365 * DAY;

let captain;
let neighbourId;

beforeAll(async () => {
  const staff = await newStaffMember();
  // One with no contacts, since other files share this campaign.
  const [{ id }] = await staff.campaign.query(`
    select id from public.precincts
    where id not in (select precinct_id from public.supporter_contacts where precinct_id is not null)
    order by pctid_txt desc limit 1`);
  captain = await newCaptain(staff, id);
  await captain.addContact({ contact_name: "Own" });
  neighbourId = await (await newSupporter()).addContact({ contact_name: "Lent", precinct_id: id });
});

async function offlinePhone(errorMs = 0, owner = captain) {
  const phone = await newPhone(owner);
  phone.device.clock.errorMs = errorMs;
  await phone.sync();
  phone.network.always(noSignal);
  return phone;
}

async function standingAfter(phone, ...clockMoves: number[]) {
  for (const move of clockMoves) {
    phone.device.clock.errorMs += move;
    await phone.checkLease();
  }
  return standing(phone.db);
}

test.for([
  ["right", 0],
  ["a year fast", YEAR],
  ["a year slow", -YEAR],
])("with a clock that is %s, other people's contacts lock on the 14th day", async ([, errorMs]) => {
  const phone = await offlinePhone(errorMs);
  expect(await standingAfter(phone, 13.9 * DAY)).toBe("good");
  expect(await phone.names()).toEqual(["Lent", "Own"]);

  expect(await standingAfter(phone, 0.1 * DAY)).toBe("locked");
  expect(await phone.names()).toEqual(["Own"]);
  expect(await standingAfter(phone, -14 * DAY)).toBe("locked");
});

test("setting the clock back gains no time, and setting it right again costs none", async () => {
  expect(await standingAfter(await offlinePhone(), 10 * DAY, -YEAR, 4 * DAY)).toBe("locked");
  expect(await standingAfter(await offlinePhone(), 10 * DAY, -YEAR, YEAR + DAY)).toBe("good");
});

test("what was sent about other people's contacts is locked too, and is back with them", async () => {
  const phone = await newPhone(captain);
  const log = async () => JSON.stringify(await phone.db.replayLog.toArray());
  await phone.sync();
  await phone.edit(neighbourId, { relationship: "Deacon" });
  await phone.sync();

  expect(await standingAfter(phone, 14 * DAY)).toBe("locked");
  expect(await log()).not.toContain("Deacon");
  await phone.sync();
  expect(await log()).toContain("Deacon");
});

test("the lock leaves on screen a contact that was sent and not yet pulled back", async () => {
  const phone = await newPhone(captain);
  await phone.sync();
  const id = await phone.capture("Acknowledged Abe");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();

  expect(await standingAfter(phone, 14 * DAY)).toBe("locked");
  expect(await phone.contact(id)).toMatchObject({ contact_name: "Acknowledged Abe" });
  await phone.outbox.record([undoContact.intent({ id }, "Abe")]);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
});

test("each sync starts the 14 days again", async () => {
  const phone = await offlinePhone();
  await standingAfter(phone, 10 * DAY);
  phone.network.mend();
  await phone.sync();
  expect(await standingAfter(phone, 10 * DAY)).toBe("good");
});

test("a phone with nobody else's data has nothing to lock", async () => {
  expect(await standingAfter(await offlinePhone(0, await newSupporter()), YEAR)).toBe("good");
});

test("a locked phone goes on capturing, keeps its unsent edits, and gets everything back", async () => {
  const before = await offlinePhone();
  await before.edit(neighbourId, { notes: "Wants a sign" });
  before.device.clock.errorMs += 15 * DAY;

  const phone = openApp(before.device, captain, { pageSize: 20 });
  await phone.sync();
  const id = await phone.capture("New");
  expect(await phone.names()).toEqual(["New", "Own"]);
  expect(JSON.stringify(await phone.db.shadows.toArray())).not.toContain("Lent");

  phone.network.mend();
  phone.network.next("sync_pull", working, noSignal);
  await phone.sync();
  expect(await standing(phone.db)).toBe("locked");

  await phone.sync();
  expect(await standing(phone.db)).toBe("good");
  expect(await phone.names()).toEqual(["Lent", "New", "Own"]);
  expect((await phone.contact(neighbourId)).notes).toBe("Wants a sign");
  await captain.attempt("contact.undo", { id });
});
