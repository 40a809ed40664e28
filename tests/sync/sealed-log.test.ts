import { afterAll, beforeAll, expect, test } from "vitest";
import { signUp } from "#backend/auth.ts";
import { setHomePrecinct } from "#domain/mutations/set-home-precinct.ts";
import { ONLY } from "#domain/sync/records.ts";
import { unseal } from "#domain/sync/sealing.ts";
import { keepOnlyUnsentWork } from "#sync/engine.ts";
import { REPLAY_DAYS } from "#sync/replay.ts";
import { takeOverEarlierAccounts } from "#workspace/earlier-accounts.ts";
import { followAddress } from "#workspace/session/follow-address.ts";
import { dumpRows } from "../../cli/backup/dump-rows.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { openCampaign } from "../support/campaign.ts";
import { noSignal } from "../support/network.ts";
import {
  apiClient,
  backdateSignUp,
  deactivate,
  names,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";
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

/** Gives the function that restores it, with nothing carried over. */
async function backUp() {
  const rows = [];
  for await (const batch of dumpRows(campaign.backend.database)) rows.push(batch);
  return async () => {
    await loadRows(campaign.backend.database, rows);
    await campaign.query("select private.begin_generation()");
  };
}

const signOut = (phone) => keepOnlyUnsentWork(phone, phone.device.lock);
const stored = async (phone) => names(await phone.owner.storedContacts());
const reactivate = ({ owner }) => rpc(staff, "reactivate_user", { target_user_id: owner.id });

/** With the sealed bytes read as text, as someone with the phone in hand could. */
async function everythingOn({ db }) {
  const rows = await Promise.all(db.tables.map((table) => table.toArray()));
  return JSON.stringify(rows, (_, value) =>
    value instanceof ArrayBuffer ? Buffer.from(value).toString("latin1") : value,
  );
}

test("signing out with no signal leaves no name and no key, and a restore still gets the work back", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  const id = await phone.capture("Quillon Pulled");
  await phone.sync();
  await phone.capture("Quillon Acknowledged");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();
  await phone.edit(id, { notes: "Unsent" });
  const { sealingKey } = await phone.db.replayState.get(ONLY);

  phone.network.always(noSignal);
  await signOut(phone);
  const left = await everythingOn(phone);
  expect(left).not.toContain("Quillon Acknowledged");
  expect(left).not.toContain("pat@example.com");
  expect(left).not.toContain(sealingKey.key);

  await restore();
  phone.network.mend();
  expect(await phone.sync()).toBeNull();
  expect(await phone.owner.storedContacts()).toMatchObject([
    { contact_name: "Quillon Acknowledged" },
    { contact_name: "Quillon Pulled", notes: "Unsent" },
  ]);
});

test("an opened log is purged of the erased, ages, and serves a later restore", async () => {
  const phone = await syncedPhone();
  const restore = await backUp();
  const email = newAddress();
  await phone.capture("Quillon Vexley", { contact_email: email });
  await phone.capture("Ada");
  await phone.sync();
  await signOut(phone);
  await rpc(staff, "erase_person", { addresses: [email] });

  await phone.sync();
  expect(await everythingOn(phone)).not.toContain("Quillon");
  await restore();
  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada"]);

  await signOut(phone);
  phone.network.next("sync_pull", async (deliver) => {
    const page = await (await deliver()).json();
    return Response.json({ ...page, day: page.day + REPLAY_DAYS + 1 });
  });
  await phone.sync();
  expect(await phone.db.replayLog.count()).toBe(0);
  expect((await phone.db.replayState.get(ONLY)).sealed).toEqual([]);
});

test("a deactivated person's log, and their late work, stay sealed through a restore until they return", async () => {
  const phone = await syncedPhone();
  await deactivate(staff, phone.owner);
  const restore = await backUp();
  await reactivate(phone);
  await phone.capture("Quillon Early");
  await phone.sync();
  await phone.capture("Quillon Late");
  await signOut(phone);
  await deactivate(staff, phone.owner);
  await phone.sync();
  expect(await everythingOn(phone)).not.toContain("Quillon");

  await restore();
  expect(await phone.sync()).toBeNull();
  expect(await everythingOn(phone)).not.toContain("Quillon");
  expect(await stored(phone)).toEqual([]);

  await reactivate(phone);
  await phone.sync();
  expect(await stored(phone)).toEqual(["Quillon Early", "Quillon Late"]);
});

test("only its active owner gets the key to a sealed log", async () => {
  const phone = await syncedPhone();
  await phone.capture("Ada");
  await phone.sync();
  await signOut(phone);
  const [sealed] = (await phone.db.replayState.get(ONLY)).sealed;
  const keysFor = (person) => rpc(person, "sync_keys", { labels: [sealed.label] });

  expect(await unseal(sealed, (await keysFor(phone.owner)).keys[sealed.label])).not.toBeNull();
  expect(await unseal(sealed, (await keysFor(staff)).keys[sealed.label])).toBeNull();
  await deactivate(staff, phone.owner);
  const { key, keys } = await keysFor(phone.owner);
  expect(keys).toBeNull();
  expect(await unseal(sealed, key)).toBeNull();
});

/** Signs up on that phone, and gives the new account's app. */
async function signUpOn(earlier, email = earlier.owner.credentials.email) {
  const { device } = earlier;
  const credentials = { email, password: "another password" };
  const { session } = await signUp(campaign.server, {
    ...credentials,
    firstName: "Robin",
    lastName: "Again",
  });
  await signOut(earlier);
  earlier.db.close();
  const { userId: id, tokens } = session;
  const owner = { id, campaign, credentials, api: await apiClient(campaign, tokens.access) };
  await device.signIn(owner);
  const app = openApp(device, owner);

  return {
    ...app,
    verify: () =>
      campaign.query("update public.profiles set email_verified = true where user_id = $1", [id]),
    contacts: () =>
      campaign.query(
        "select * from public.supporter_contacts where supporter_id = $1 order by created_at",
        [id],
      ),
    async syncAndTakeOver() {
      await app.sync();
      const hasMore = await takeOverEarlierAccounts({ ...device, userId: id, db: app.db });
      await app.sync();
      return hasMore;
    },
  };
}

async function isOnDevice({ device, db }) {
  return (await device.storage.indexedDB.databases()).some(({ name }) => name === db.name);
}

test("an account that a restore lost passes its work to the same verified address, once and in order", async () => {
  const restore = await backUp();
  const owner = await newVerifiedSupporter(campaign);
  await backdateSignUp(owner, "2 days");
  const earlier = await newPhone(owner);
  await earlier.sync();
  const id = await earlier.capture("Sent");
  await earlier.sync();
  await restore();
  await earlier.edit(id, { notes: "Still held" });
  await earlier.outbox.record([
    setHomePrecinct.intent({ user_id: owner.id, precinct_id: null }, "Home"),
  ]);
  await earlier.db.drafts.put({ contact_name: "Half typed" }, "capture");

  const again = await signUpOn(earlier);
  await again.capture("New");
  expect(await again.syncAndTakeOver()).toBe(false);
  const { ticket } = await openApp(earlier.device, owner).db.replayState.get(ONLY);
  expect(await rpc(again.owner, "claim_earlier_account", { earlier_id: owner.id, ticket })).toEqual(
    {
      status: "not_yet",
    },
  );

  await again.verify();
  expect(await again.syncAndTakeOver()).toBe(true);
  expect(await again.syncAndTakeOver()).toBe(false);
  expect(await again.contacts()).toMatchObject([
    { contact_name: "Sent", notes: "Still held" },
    { contact_name: "New" },
  ]);
  expect(await again.unsent()).toEqual([]);
  expect(await again.db.drafts.get("capture")).toEqual({ contact_name: "Half typed" });
  expect(await isOnDevice(earlier)).toBe(false);
});

test("a lost account's work passes to the address that it had changed to", async () => {
  const restore = await backUp();
  const earlier = await newPhone(await newSupporter(campaign));
  const { device, owner } = earlier;
  await earlier.sync();
  await earlier.capture("Ada");
  const new_email = `new.${owner.credentials.email}`;
  await rpc(owner, "change_my_email", { new_email, password: owner.credentials.password });
  await followAddress({ ...device, userId: owner.id }, new_email);
  expect(await device.sessions.current()).toMatchObject({ email: new_email });
  await restore();

  const again = await signUpOn(earlier, new_email);
  await again.verify();
  await again.syncAndTakeOver();
  expect(await again.contacts()).toMatchObject([{ contact_name: "Ada" }]);
});

test("a lost account's work never passes to another address", async () => {
  const restore = await backUp();
  const earlier = await syncedPhone();
  await earlier.capture("Ada");
  await restore();

  const other = await signUpOn(earlier, newAddress());
  await other.verify();
  expect(await other.syncAndTakeOver()).toBe(false);
  expect(await other.contacts()).toEqual([]);
  expect(await isOnDevice(earlier)).toBe(true);
});

test("the work of an account that was deleted elsewhere passes to nobody, and leaves the device", async () => {
  await campaign.query("select private.begin_generation()");
  const earlier = await syncedPhone();
  await earlier.capture("Ada");
  await earlier.sync();
  await campaign.query(
    "select private.delete_account(profiles) from public.profiles where user_id = $1",
    [earlier.owner.id],
  );

  const again = await signUpOn(earlier);
  await again.verify();
  expect(await again.syncAndTakeOver()).toBe(false);
  expect(await again.contacts()).toEqual([]);
  expect(await isOnDevice(earlier)).toBe(false);
});
