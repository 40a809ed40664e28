import { expect, test } from "vitest";
import {
  countAtEvent,
  countToday,
  findLikelyDuplicate,
  listContacts,
  refusedContact,
} from "#store/contact-queries.ts";
import { eventInput } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const nobody = { contact_name: "", contact_email: null, contact_phone_number: null };

test("each contact is marked, and unsent ones lead whatever the clock said", async () => {
  const phone = await newPhone();
  await phone.capture("Sent");
  await phone.captureRefused("Refused");
  await phone.sync();
  phone.device.clock.errorMs = -86_400_000;
  await phone.capture("Waiting");

  const listed = await listContacts(phone.db);
  expect(listed.map(({ contact, delivery }) => [contact.contact_name, delivery.state])).toEqual([
    ["Waiting", "on-phone"],
    ["Refused", "needs-attention"],
    ["Sent", "sent"],
  ]);
});

test("a likely duplicate is found by its latest details, and is never the contact itself", async () => {
  const { db, capture, edit } = await newPhone();
  const id = await capture("Pat Lee", { contact_phone_number: "712-555-0134" });
  await edit(id, { contact_phone_number: "712-555-0199" });
  const find = (typed, exceptId) => findLikelyDuplicate(db, { ...nobody, ...typed }, exceptId);

  expect(await find({ contact_phone_number: "7125550199" })).toMatchObject({
    kind: "phone number",
  });
  expect(await find({ contact_phone_number: "7125550134" })).toBeNull();
  expect(await find({ contact_name: "Lee, Pat" })).toMatchObject({ contact: { id }, kind: "name" });
  expect(await find({ contact_name: "Lee, Pat" }, id)).toBeNull();
});

test("the running counts follow saves and undos", async () => {
  const { db, capture, undo, device } = await newPhone();
  const event = eventInput();
  device.clock.errorMs = -2 * 86_400_000;
  await capture("Two days ago", { event });
  await capture("Elsewhere, two days ago");
  device.clock.errorMs = 0;
  const morning = device.now();
  await capture("Ada", { event });
  await undo(await capture("Slip", { event }));
  await capture("Elsewhere");

  expect(await countAtEvent(db, event.id)).toBe(2);
  expect(await countToday(db, morning)).toBe(1);
});

test("a change is opened for fixing with the edits before and after it", async () => {
  const { db, capture, edit } = await newPhone();
  const id = await capture("Ada");
  await edit(id, { notes: "The change to fix" });
  await edit(id, { contact_name: "Ada Berg" });
  const [, toFix, later] = await db.outbox.toArray();

  expect(await refusedContact(db, toFix)).toMatchObject({
    before: { contact_name: "Ada", notes: null },
    after: { contact_name: "Ada Berg", notes: "The change to fix" },
    laterEditIds: [later.id],
  });
});
