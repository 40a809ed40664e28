import { expect, test } from "vitest";
import { DAY } from "#domain/formats/dates.ts";
import { statusWords } from "#domain/sync/status-words.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { readWalks } from "#store/walk-queries.ts";
import { keepOnlyUnsentWork } from "#sync/engine.ts";
import { noSignal } from "../support/network.ts";
import {
  deactivate,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";
import { assign, knock, unassign, walking } from "../support/turfs.ts";

/** An app that is too old for some of one table's rows. */
function unableToRead(table: string, isOdd: (row) => boolean) {
  const synced = syncedTables[table];
  const parse = (row) => synced.parse(isOdd(row) ? null : row);
  return { tables: { ...syncedTables, [table]: { ...synced, parse } } };
}

const oddNotes = unableToRead("supporter_contacts", ({ notes }) => notes === "Odd");

async function phoneMissingBo(options = {}) {
  const owner = await newSupporter();
  await owner.addContact({ contact_name: "Ada" });
  const id = await owner.addContact({ contact_name: "Bo", notes: "Odd", is_personal: true });
  await owner.addContact({ contact_name: "Cy" });
  const phone = await newPhone(owner, { ...oddNotes, ...options });
  expect(await phone.sync()).toBeNull();
  return { phone, owner, id };
}

const setAside = async (phone) => (await phone.summary()).unreadable;

test.for([undefined, 1])(
  "in pages of %s, it takes the other rows and says so",
  async (pageSize) => {
    const tables = { supporter_contacts: oddNotes.tables.supporter_contacts };
    const { phone } = await phoneMissingBo({ pageSize, tables });
    await phone.capture("Di");
    await phone.sync();

    expect(await phone.names()).toEqual(["Ada", "Cy", "Di"]);
    expect(statusWords(await phone.summary(), Date.now()).text).toBe("1 record could not be read");
  },
);

test("an updated app gets the row, by pulling only that table again", async () => {
  const { phone, owner } = await phoneMissingBo();
  const updated = openApp(phone.device, owner);
  await updated.sync();

  expect(await updated.names()).toEqual(["Ada", "Bo", "Cy"]);
  expect(await setAside(updated)).toBe(0);
  const { data } = await owner.api.rpc("sync_pull", phone.network.sent("sync_pull").at(-1).body);
  expect(data.afresh).toEqual(["supporter_contacts"]);
});

test("the table is asked for again hourly, and not at each sync", async () => {
  const { phone } = await phoneMissingBo();
  const askedAgain = () => phone.network.sent("sync_pull").filter(({ body }) => body.afresh).length;
  await phone.sync();
  expect(askedAgain()).toBe(0);

  phone.device.clock.errorMs += DAY / 24;
  await phone.sync();
  await phone.sync();
  expect([askedAgain(), await setAside(phone)]).toEqual([1, 1]);
});

test("a row that is mended on the server comes with the next sync", async () => {
  const { phone, owner, id } = await phoneMissingBo();
  await owner.attempt("contact.edit", { id, changes: { notes: "Plain" } });
  await phone.sync();

  expect([await phone.names(), await setAside(phone)]).toEqual([["Ada", "Bo", "Cy"], 0]);
});

test.for([
  ["it is deleted", ({ owner, id }) => owner.attempt("contact.delete", { id })],
  ["the account is deactivated", async ({ owner }) => deactivate(await newStaffMember(), owner)],
])("it is forgotten when %s", async ([, happen]) => {
  const missing = await phoneMissingBo();
  await happen(missing);
  await missing.phone.sync();
  expect(await setAside(missing.phone)).toBe(0);
});

test("it is forgotten on signing out", async () => {
  const { phone } = await phoneMissingBo();
  await keepOnlyUnsentWork(phone, phone.device.lock);
  expect(await setAside(phone)).toBe(0);
});

test("a row that the phone held stays through a sweep, with what can be read of the change", async () => {
  const phone = await newPhone(undefined, oddNotes);
  const id = await phone.capture("Ada", { notes: "Plain" });
  await phone.sync();
  const changes = { notes: "Odd", do_not_contact: true };
  await phone.owner.attempt("contact.profile", { id, changes, seen: {} });
  await phone.campaign.query("select private.raise_sync_epoch($1)", [phone.owner.id]);
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ notes: "Plain", do_not_contact: true });
  expect(await setAside(phone)).toBe(1);
});

test("saved work stays on screen when the server's row for it cannot be read", async () => {
  const tooOld = unableToRead("supporter_contacts", ({ source }) => source === "Renamed");
  const phone = await newPhone(undefined, tooOld);
  const id = await phone.capture("Ada");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();
  await phone.campaign.query(
    "update public.supporter_contacts set source = 'Renamed' where id = $1",
    [id],
  );
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ contact_name: "Ada", source: "Quick capture" });
  expect([await phone.db.outbox.count(), await phone.db.shadows.count()]).toEqual([0, 0]);
});

async function turfWithOddVisit() {
  const { turf, phone: first, doors } = await walking();
  await knock(first, doors[0], { note: "Odd" });
  await first.sync();
  const owner = await newVerifiedSupporter();
  await assign(owner, turf);
  const phone = await newPhone(
    owner,
    unableToRead("visits", ({ note }) => note === "Odd"),
  );
  await phone.sync();
  expect([await phone.db.turf_doors.count(), await setAside(phone)]).toEqual([2, 1]);
  return phone;
}

test("a visit that cannot be read costs nobody their doors, and leaves with its turf", async () => {
  const phone = await turfWithOddVisit();
  await unassign(phone.owner);
  await phone.sync();
  expect(await setAside(phone)).toBe(0);
});

test("nothing of it outlasts the lease", async () => {
  const phone = await turfWithOddVisit();
  phone.device.clock.errorMs += 15 * DAY;
  await phone.checkLease();
  expect([await phone.db.turf_doors.count(), await setAside(phone)]).toEqual([0, 0]);
});

test("a turf does not wait for a door that cannot be read", async () => {
  const { phone: first } = await walking();
  const phone = await newPhone(
    first.owner,
    unableToRead("turf_doors", ({ position }) => position === 0),
  );
  await phone.sync();

  expect((await readWalks(phone.db)).current).toMatchObject({
    isWhole: true,
    doors: [{ position: 1 }],
  });
});

test("a pull is refused if it asks afresh for a table that it does not list", async () => {
  const { api } = await newSupporter();
  expect((await api.rpc("sync_pull", { tables: ["events"], afresh: ["visits"] })).status).toBe(400);
});
