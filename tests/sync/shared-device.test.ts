import { expect, test } from "vitest";
import { keepOnlyUnsentWork } from "#sync/engine.ts";
import { meanwhile, noSignal } from "../support/network.ts";
import { names, newSupporter } from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";

test("the next person sees and sends none of the first one's work, which goes when they return", async () => {
  const first = await newPhone();
  const { device } = first;
  await first.capture("Ada");
  await device.sessions.replace(null);
  await keepOnlyUnsentWork(first, device.lock);

  const second = openApp(device, await newSupporter());
  await device.signIn(second.owner);
  expect(await second.sync()).toBeNull();
  expect(await first.sync()).toEqual({ kind: "signed-out" });
  expect(await second.names()).toEqual([]);
  expect(device.network.sent("sync_push")).toEqual([]);

  await device.signIn(first.owner);
  await first.sync();
  expect(names(await first.owner.storedContacts())).toEqual(["Ada"]);
  expect(await second.owner.storedContacts()).toEqual([]);
});

test("signing out deletes everything from the server, and keeps the unsent work", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Pulled", { address: "12 Private Lane" });
  await phone.sync();
  await phone.capture("Acknowledged");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();
  await phone.edit(id, { notes: "Unsent edit" });
  await phone.capture("Unsent");

  await keepOnlyUnsentWork(phone, phone.device.lock);

  const left = JSON.stringify(await Promise.all(phone.db.tables.map((table) => table.toArray())));
  expect(left).not.toMatch(/Private Lane|Acknowledged|Audubon|Robin/);
  expect(await phone.names()).toEqual(["Unsent"]);

  await phone.sync();
  expect(await phone.names()).toEqual(["Acknowledged", "Pulled", "Unsent"]);
  expect(await phone.contact(id)).toMatchObject({ notes: "Unsent edit" });
});

test("a pull in flight at sign-out does not write rows back", async () => {
  const phone = await newPhone();
  await phone.owner.addContact();
  let clearing;
  const signOut = async () => {
    clearing = keepOnlyUnsentWork(phone, phone.device.lock);
  };
  phone.network.next("sync_pull", meanwhile(signOut));
  await phone.sync();
  await clearing;

  expect(await phone.names()).toEqual([]);
});

test("a refresh in flight does not hand its tokens to the next person", async () => {
  const phone = await newPhone();
  const next = await newSupporter();
  let theirs;
  const changeHands = async () => {
    await phone.device.signIn(next);
    theirs = await phone.device.sessions.current();
  };
  phone.device.clock.errorMs = 2 * 3_600_000;
  phone.network.next("token", meanwhile(changeHands));
  await phone.sync();

  expect(await phone.device.sessions.current()).toEqual(theirs);
});

test("two tabs send the queue once, refresh once, and show the same", async () => {
  const tab = await newPhone();
  const otherTab = openApp(tab.device, tab.owner);
  await tab.capture("Ada");
  await otherTab.capture("Bo");
  tab.device.clock.errorMs = 2 * 3_600_000;

  expect(await Promise.all([tab.sync(), otherTab.sync()])).toEqual([null, null]);
  expect(tab.network.sent("sync_push")).toHaveLength(1);
  expect(tab.network.sent("token")).toHaveLength(1);
  expect(await tab.names()).toEqual(["Ada", "Bo"]);
  expect(await otherTab.names()).toEqual(["Ada", "Bo"]);
});
