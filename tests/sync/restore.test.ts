import { afterAll, beforeAll, expect, test } from "vitest";
import { DAY } from "#domain/formats/dates.ts";
import { importPart } from "#domain/mutations/import-contacts.ts";
import { invitations } from "#domain/mutations/send-invitations.ts";
import { queuePhoto } from "#store/photo-queries.ts";
import { REPLAY_DAYS } from "#sync/replay.ts";
import { backUpForDisaster } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { loseReply, noSignal } from "../support/network.ts";
import { names, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

async function syncedPhone() {
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  await phone.sync();
  return phone;
}

const backUp = () => backUpForDisaster(campaign);

const stored = async (phone) => names(await phone.owner.storedContacts());
const logText = async ({ db }) => JSON.stringify(await db.replayLog.toArray());

function daysLater(days) {
  return async (deliver) => {
    const page = await (await deliver()).json();
    return Response.json({ ...page, day: page.day + days });
  };
}

test("a phone with nothing to send notices a restore, and sends again what was lost", async () => {
  const phone = await syncedPhone();
  const kept = await phone.capture("Before the backup", { email_consent: true });
  await phone.sync();
  const restore = await backUp();
  await phone.capture("After the backup");
  await phone.sync();
  await restore();
  expect(await stored(phone)).toEqual(["Before the backup"]);

  expect(await phone.sync()).toBeNull();
  expect(await stored(phone)).toEqual(["After the backup", "Before the backup"]);
  expect(await phone.names()).toEqual(await stored(phone));
  expect(await phone.unsent()).toEqual([]);
  const consents = await phone.owner.api.from("contact_consents").select().eq("contact_id", kept);
  expect(consents.data).toHaveLength(1);
});

test("new work waits for the lost work that it builds on", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  const id = await phone.capture("Ada");
  await phone.edit(id, { notes: "first" });
  await phone.sync();
  await restore();
  await phone.edit(id, { notes: "second" });

  expect(await phone.sync()).toBeNull();
  expect(await phone.owner.storedContacts()).toMatchObject([{ notes: "second" }]);
  expect(await phone.unsent()).toEqual([]);
});

test("work that was acknowledged but not yet pulled back is sent again too", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  await phone.capture("Ada");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();
  await restore();

  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada"]);
});

test("an interrupted replay keeps its contacts on screen, and survives a second restore", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  await phone.capture("Ada");
  await phone.sync();
  await restore();
  phone.network.next("sync_push", loseReply);
  expect(await phone.sync()).toEqual({ kind: "unreachable" });
  expect(await phone.names()).toEqual(["Ada"]);

  await phone.sync();
  await restore();
  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada"]);
});

test("a photo that was lost is sent again, and an earlier copy does not replace it", async () => {
  const phone = await syncedPhone();
  const tablet = await newPhone(phone.owner);
  const choose = (text) => queuePhoto(phone.db, new TextEncoder().encode(text).buffer);
  const shown = async ({ db }) => new TextDecoder().decode((await db.photo.toArray())[0].bytes);
  const restore = await backUp();
  await choose("first");
  for (const one of [phone, tablet]) await one.sync();
  await choose("second");
  await phone.sync();
  await restore();

  for (const one of [phone, tablet]) expect(await one.sync()).toBeNull();
  expect([await shown(phone), await shown(tablet)]).toEqual(["second", "second"]);
});

test("a row that no phone can send again leaves the phone", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  await phone.owner.addContact({ contact_name: "From a phone in a ditch" });
  await phone.sync();
  expect(await phone.names()).toHaveLength(1);
  await restore();

  await phone.sync();
  expect(await phone.names()).toEqual([]);
});

test("a replayed invitation mails nobody, says so, and can be sent again", async () => {
  const phone = await syncedPhone();
  const id = await phone.capture("Ada", { contact_email: newAddress() });
  await phone.sync();
  const restore = await backUp();
  const queued = () => campaign.query("select from public.invitations where contact_id = $1", [id]);
  async function invite() {
    await phone.outbox.record(invitations([await phone.contact(id)], null, "Join us"));
    await phone.sync();
  }
  await invite();
  expect(await queued()).toHaveLength(1);
  await restore();

  await phone.sync();
  expect(await queued()).toHaveLength(0);
  expect(await phone.contact(id)).toMatchObject({ invitation_problem: "restored" });
  await invite();
  expect(await queued()).toHaveLength(1);
});

test("an erased person leaves the log, and the rest of their import is still sent again", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  const [email, blank] = [newAddress(), { contact_phone_number: null, address: null, notes: null }];
  const captured = await phone.capture("Quillon Vexley", { contact_email: email });
  await phone.edit(captured, { notes: "Quillon has a dog" });
  const people = [
    { ...blank, contact_name: "Quillon Vexley", contact_email: email },
    { ...blank, contact_name: "Ada", contact_email: newAddress() },
  ];
  const common = { import_id: crypto.randomUUID(), is_shared_with_captain: false };
  await phone.outbox.record([importPart(common, people, () => crypto.randomUUID())]);
  await phone.sync();
  expect(await logText(phone)).toContain("Quillon");

  await rpc(staff, "erase_person", { addresses: [email] });
  await phone.sync();
  expect(await logText(phone)).not.toContain("Quillon");
  expect(await logText(phone)).not.toContain(email);
  await restore();
  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada"]);
});

test("the log lasts two weeks of the server's, whatever the phone's clock says", async () => {
  const phone = await syncedPhone();
  await phone.capture("Ada");
  await phone.sync();

  phone.device.clock.errorMs = 365 * DAY;
  phone.network.next("sync_pull", daysLater(REPLAY_DAYS - 1));
  expect(await phone.sync()).toBeNull();
  expect(await logText(phone)).toContain("Ada");

  phone.network.next("sync_pull", daysLater(REPLAY_DAYS + 1));
  await phone.sync();
  expect(await phone.db.replayLog.count()).toBe(0);
});

test("rows stamped by a server that had counted further reach the phone, once", async () => {
  const phone = await syncedPhone();
  const id = await phone.owner.addContact({ contact_name: "Ada" });
  const [{ stamp }] = await campaign.query(
    `update public.supporter_contacts set sync_stamp = '4000000000'
    where id = $1 and set_config('session_replication_role', 'replica', true) is not null
    returning sync_stamp::text as stamp`,
    [id],
  );
  expect(stamp).toBe("4000000000");
  await campaign.query("select private.begin_generation()");

  await phone.sync();
  expect(await phone.names()).toEqual(["Ada"]);
  const [{ cursor }] = await phone.db.pullState.toArray();
  const next = await rpc(phone.owner, "sync_pull", { tables: ["supporter_contacts"], cursor });
  expect(next.changes).toEqual({});
});
