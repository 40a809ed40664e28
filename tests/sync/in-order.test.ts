import { expect, test } from "vitest";
import { createEvent } from "#domain/mutations/create-event.ts";
import { contactIntent, withInput } from "../support/contact-actions.ts";
import { eventInput, names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const states = async (phone) => (await phone.unsent()).map(({ state }) => state);

test("mutations apply in the order made, though the clock runs backwards", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada");
  for (const notes of ["first", "second", "third"]) {
    phone.device.clock.errorMs -= 3_600_000;
    await phone.edit(id, { notes });
  }
  await phone.sync();

  const history = await phone.owner.api.from("contact_history").select("new_value").order("id");
  expect(history.data.map((row) => row.new_value)).toEqual(["first", "second", "third"]);
});

test("changes behind a refused mutation in the same batch wait with it", async () => {
  const phone = await newPhone();
  const id = await phone.captureRefused("Ada");
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.remove(id);
  await phone.capture("Bo");
  await phone.sync();

  expect(phone.network.sent("sync_push")).toHaveLength(1);
  expect(await states(phone)).toEqual(["refused", "queued", "queued"]);
  expect(names(await phone.owner.storedContacts())).toEqual(["Bo"]);
});

test("a change behind a mutation refused in an earlier batch is not sent until that is fixed", async () => {
  const phone = await newPhone();
  const id = await phone.captureRefused("Ada");
  await phone.sync();
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.sync();
  expect(phone.network.sent("sync_push")).toHaveLength(1);

  const [refused] = await phone.unsent();
  await phone.outbox.fix(refused.id, contactIntent("Ada", { id }));
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await phone.owner.storedContacts()).toMatchObject([{ notes: "Wants a sign" }]);
});

test("a contact waits for its refused event, and goes without it once that is discarded", async () => {
  const phone = await newPhone();
  const event = eventInput();
  await phone.outbox.record([withInput(createEvent.intent(event, "Fair"), { location: " " })]);
  await phone.capture("Ada", { event });
  await phone.sync();
  expect(await states(phone)).toEqual(["refused", "queued"]);

  await phone.outbox.discard((await phone.unsent())[0].id);
  await phone.sync();

  expect(await phone.owner.storedContacts()).toMatchObject([{ event_id: null }]);
  expect(await phone.db.events.get(event.id)).toBeUndefined();
});
