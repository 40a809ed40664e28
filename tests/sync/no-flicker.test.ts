import { expect, test } from "vitest";
import { meanwhile, noSignal, working } from "../support/network.ts";
import { mutation, newSupporter } from "../support/people.ts";
import { newPhone, pagingPhone } from "../support/phone.ts";

test("a pull that brings a row keeps the pending edit on top of it", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada");
  await phone.sync();
  await phone.owner.push(mutation("contact.edit", { id, changes: { address: "1 Main St" } }));
  const editDuringPull = meanwhile(() => phone.edit(id, { notes: "Pending" }));
  phone.network.next("sync_pull", editDuringPull);
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ address: "1 Main St", notes: "Pending" });
});

test("a pull does not bring back a contact whose deletion is pending", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada");
  const removeDuringPull = meanwhile(() => phone.remove(id));
  phone.network.next("sync_pull", removeDuringPull);
  await phone.sync();

  expect(await phone.names()).toEqual([]);
});

test("a sent contact stays on screen when the pull after it fails", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.network.next("sync_pull", noSignal);
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await phone.names()).toEqual(["Ada"]);
});

test("a pass that began before an edit was sent does not undo it by ending", async () => {
  const owner = await newSupporter();
  const id = await owner.addContact();
  for (const contact_name of ["B", "C"]) await owner.addContact({ contact_name });
  const phone = await pagingPhone(owner, 2);
  phone.network.next("sync_pull", working, noSignal);
  await phone.sync();
  await phone.edit(id, { notes: "Pending" });

  const shown = [];
  phone.network.always(meanwhile(async () => shown.push((await phone.contact(id)).notes)));
  await phone.sync();

  expect(new Set([...shown, (await phone.contact(id)).notes])).toEqual(new Set(["Pending"]));
  expect(await phone.db.outbox.count()).toBe(0);
});
