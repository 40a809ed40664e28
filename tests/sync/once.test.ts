import { expect, test } from "vitest";
import { loseReply } from "../support/network.ts";
import { contactInput, mutation, names, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

test("a reply lost after the commit adds the contact and its consent once", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada", { email_consent: true });
  phone.network.next("sync_push", loseReply);

  expect(await phone.sync()).toEqual({ kind: "unreachable" });
  expect(await phone.owner.storedContacts()).toHaveLength(1);
  expect(await phone.unsent()).toHaveLength(1);

  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toEqual([]);
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
  const consents = await phone.owner.api.from("contact_consents").select().eq("contact_id", id);
  expect(consents.data).toHaveLength(1);
});

test("a replayed edit does not undo a later one", async () => {
  const owner = await newSupporter();
  const id = await owner.addContact();
  const first = mutation("contact.edit", { id, changes: { notes: "first" } });
  await owner.push(first, mutation("contact.edit", { id, changes: { notes: "second" } }));

  expect(await owner.push(first)).toEqual([{ id: first.id, status: "applied" }]);
  expect(await owner.storedContacts()).toMatchObject([{ notes: "second" }]);
});

test("a refusal leaves no receipt, so the same mutation can succeed later", async () => {
  const owner = await newSupporter();
  const id = crypto.randomUUID();
  const edit = mutation("contact.edit", { id, changes: { notes: "late" } });
  expect(await owner.push(edit)).toMatchObject([{ status: "refused" }]);

  await owner.addContact({ id });
  await owner.push(edit);
  expect(await owner.storedContacts()).toMatchObject([{ notes: "late" }]);
});

test("one person's receipt does not answer for another's mutation", async () => {
  const [first, second] = [await newSupporter(), await newSupporter()];
  const id = crypto.randomUUID();
  await first.push(mutation("contact.add", contactInput(), { id }));
  await second.push(mutation("contact.add", contactInput(), { id }));

  expect(await second.storedContacts()).toHaveLength(1);
});
