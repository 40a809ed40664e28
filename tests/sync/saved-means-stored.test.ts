import { IDBDatabase } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { contactIntent } from "../support/contact-actions.ts";
import { newPhone, openApp } from "../support/phone.ts";

test("a saved contact and its mutation are both there after a relaunch", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.db.close();

  const relaunched = openApp(phone.device, phone.owner);
  expect(await relaunched.names()).toEqual(["Ada"]);
  expect(await relaunched.unsent()).toMatchObject([{ name: "contact.add", subject: "Ada" }]);
  expect(phone.network.requests).toEqual([]);
});

test("a save that fails half way leaves no contact and no mutation, and keeps the draft", async () => {
  const phone = await newPhone();
  await phone.db.drafts.put("typed", "capture");
  phone.db.supporter_contacts.hook("creating", (_id, contact) => {
    if (contact.contact_name === "Bo") throw new DOMException("Full", "QuotaExceededError");
  });

  const saving = phone.outbox.record([contactIntent("Ada"), contactIntent("Bo")], () =>
    phone.db.drafts.clear(),
  );

  await expect(saving).rejects.toMatchObject({ name: "QuotaExceededError" });
  expect(await phone.names()).toEqual([]);
  expect(await phone.unsent()).toEqual([]);
  expect(await phone.db.shadows.count()).toBe(0);
  expect(await phone.db.drafts.get("capture")).toBe("typed");
});

test("a save is one transaction, with strict durability", async () => {
  const phone = await newPhone();
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  await phone.db.open();
  transaction.mockClear();

  await phone.capture("Ada");

  expect(transaction.mock.calls).toEqual([
    [
      expect.arrayContaining(["outbox", "supporter_contacts"]),
      "readwrite",
      { durability: "strict" },
    ],
  ]);
});

test("a page that the phone cannot store is reported, and pulled again", async () => {
  const phone = await newPhone();
  await phone.owner.addContact({ contact_name: "Ada" });
  vi.spyOn(console, "error").mockImplementation(() => {});
  const full = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  phone.db.supporter_contacts.hook("creating", full);
  expect(await phone.sync()).toEqual({ kind: "storage" });

  phone.db.supporter_contacts.hook("creating").unsubscribe(full);
  await phone.sync();
  expect(await phone.names()).toEqual(["Ada"]);
});
