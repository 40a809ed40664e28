import { expect, test } from "vitest";
import { explainRefusal } from "#domain/mutations/refusals.ts";
import { bulkyIntent, contactIntent } from "../support/contact-actions.ts";
import { answer } from "../support/network.ts";
import { mutation, names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

test("one refused contact waits with its reason while the rest go, and is sent once fixed", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  const id = await phone.captureRefused("Bo");
  await phone.capture("Cy");
  await phone.sync();

  expect(names(await phone.owner.storedContacts())).toEqual(["Ada", "Cy"]);
  expect(await phone.names()).toEqual(["Ada", "Bo", "Cy"]);
  const [refused] = await phone.unsent();
  expect(explainRefusal(refused.reason)).toBe("The e-mail address is not valid.");

  await phone.outbox.fix(refused.id, contactIntent("Bo Fixed", { id }));
  expect(await phone.names()).toEqual(["Ada", "Bo Fixed", "Cy"]);
  await phone.sync();
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada", "Bo Fixed", "Cy"]);
});

test("a retried mutation waits again without its old reason, and is sent", async () => {
  const phone = await newPhone();
  await phone.outbox.record([bulkyIntent("Ada")]);
  phone.network.next("sync_push", answer(413));
  await phone.sync();

  await phone.outbox.retry((await phone.unsent())[0].id);
  expect((await phone.unsent())[0].reason).toBeUndefined();
  await phone.sync();
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
});

test("discarding a refused contact takes its later edits with it", async () => {
  const phone = await newPhone();
  await phone.edit(await phone.captureRefused("Ada"), { notes: "Wants a sign" });
  await phone.sync();
  await phone.outbox.discard((await phone.unsent())[0].id);

  expect(await phone.unsent()).toEqual([]);
  expect(await phone.names()).toEqual([]);
});

test("discarding a refused edit shows the server's row again", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada", { address: "1 Main St" });
  await phone.sync();
  await phone.owner.push(mutation("contact.edit", { id, changes: { address: null } }));
  await phone.edit(id, { contact_email: "" });
  await phone.sync();

  const [refused] = await phone.unsent();
  expect(refused.reason).toBe("contact_is_reachable");
  await phone.outbox.discard(refused.id);
  expect(await phone.contact(id)).toMatchObject({
    contact_email: "pat@example.com",
    address: null,
  });
});
