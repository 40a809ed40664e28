import { expect, test } from "vitest";
import { countToday, listContacts } from "#store/contact-queries.ts";
import { bulkyIntent, contactIntent } from "../support/contact-actions.ts";
import { answer, hang } from "../support/network.ts";
import { names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

function captureMany(phone, count) {
  return phone.outbox.record(Array.from({ length: count }, (_, n) => contactIntent(`Guest ${n}`)));
}

const batchSizes = (phone) =>
  phone.network.sent("sync_push").map(({ body }) => body.mutations.length);

test("a batch that is too large is split", async () => {
  const phone = await newPhone();
  await captureMany(phone, 8);
  phone.network.next("sync_push", answer(413));

  expect(await phone.sync()).toBeNull();
  expect(batchSizes(phone)).toEqual([8, 4, 4]);
  expect(await phone.owner.storedContacts()).toHaveLength(8);
});

test("one mutation that is too large by itself needs attention, and blocks nothing", async () => {
  const phone = await newPhone();
  await phone.outbox.record([bulkyIntent("Ada")]);
  await phone.capture("Bo");
  phone.network.next("sync_push", answer(413), answer(413));
  await phone.sync();

  expect(await phone.unsent()).toMatchObject([{ subject: "Ada", reason: "too_large" }]);
  expect(names(await phone.owner.storedContacts())).toEqual(["Bo"]);
});

test("a 413 for one small mutation is not believed: it stays queued, and goes next time", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.network.next("sync_push", answer(413));

  expect(await phone.sync()).toEqual({ kind: "server-error" });
  expect(await phone.unsent()).toMatchObject([{ state: "queued" }]);
  await phone.sync();
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
});

test("the batch is halved after a timeout", async () => {
  const phone = await newPhone(undefined, { timeoutMs: 20 });
  await captureMany(phone, 40);
  phone.network.next("sync_push", hang);
  await phone.sync();
  await phone.sync();

  expect(batchSizes(phone)).toEqual([40, 20, 20]);
});

test("a busy server's Retry-After reaches the scheduler", async () => {
  const phone = await newPhone();
  phone.network.next("sync_pull", answer(429, {}, { "retry-after": "45" }));
  expect(await phone.sync()).toEqual({ kind: "busy", retryAfterMs: 45_000 });
});

test("more than 1,000 contacts reach a second phone whole, in its list and its count", async () => {
  const first = await newPhone();
  await first.campaign.query(
    `insert into public.supporter_contacts (supporter_id, contact_name, address, source)
    select $1, 'Guest ' || n, 'Main Street', 'Quick capture' from generate_series(1, 2100) as n`,
    [first.owner.id],
  );

  const second = await newPhone(first.owner);
  await second.sync();

  expect(await listContacts(second.db)).toHaveLength(2100);
  expect(await countToday(second.db, Date.now() - 86_400_000)).toBe(2100);
});

test("a queue longer than the server's limit goes in batches that it accepts", async () => {
  const phone = await newPhone();
  await captureMany(phone, 1001);
  phone.network.next("sync_pull", answer(503));
  await phone.sync();

  expect(batchSizes(phone)).toEqual([1000, 1]);
  expect(await phone.owner.storedContacts()).toHaveLength(1001);
});

test("an idle sync is one request, and brings no rows", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  await phone.sync();
  phone.network.requests.length = 0;
  await phone.sync();

  expect(phone.network.requests).toMatchObject([{ name: "sync_pull" }]);
  const { data } = await phone.owner.api.rpc("sync_pull", phone.network.requests[0].body);
  expect(data.changes).toEqual({});
});
