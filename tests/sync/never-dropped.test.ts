import { expect, test, vi } from "vitest";
import { statusWords } from "#domain/sync/status-words.ts";
import { answer, hang, noSignal, webPage } from "../support/network.ts";
import { names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

async function expectSentOnceMended(phone) {
  expect(await phone.unsent()).toMatchObject([{ state: "queued" }]);
  phone.network.mend();
  expect(await phone.sync()).toBeNull();
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
}

test.for([
  ["no signal", noSignal, "unreachable"],
  ["a login page", webPage(200), "unreachable"],
  ["a 200 with an empty object", answer(200, {}), "unreachable"],
  ["a 200 with an empty list", answer(200, []), "unreachable"],
  ["an answer for another id", answer(200, [{ id: "other", status: "applied" }]), "unreachable"],
  ["a 400", answer(400), "server-error"],
  ["a 403 page", webPage(403), "server-error"],
  ["a 404", answer(404), "server-error"],
  ["a 429", answer(429), "busy"],
  ["a 500", answer(500), "server-error"],
  ["a 503", answer(503), "busy"],
  ["a 511", webPage(511), "unreachable"],
])("a mutation that meets %s stays queued, and is sent later", async ([, fault, kind]) => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.network.next("sync_push", fault);

  expect(await phone.sync()).toMatchObject({ kind });
  await expectSentOnceMended(phone);
});

test("behind a Wi-Fi login page nothing is marked as sent, and the status says no connection", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.network.always(webPage(200));
  await phone.sync();

  const { text } = statusWords(await phone.summary(), Date.now());
  expect(text).toBe("1 waiting on this phone · No connection");
  await expectSentOnceMended(phone);
});

test("a request that hangs times out, and the next sync sends the work", async () => {
  const phone = await newPhone(undefined, { timeoutMs: 20 });
  await phone.capture("Ada");
  phone.network.next("sync_push", hang);

  expect(await phone.sync()).toEqual({ kind: "timeout" });
  await expectSentOnceMended(phone);
});

test("saving does not wait for a request that hangs", async () => {
  const phone = await newPhone();
  phone.network.always(hang);
  const syncing = phone.sync();
  await expect.poll(() => phone.network.requests).not.toEqual([]);

  await phone.capture("Ada");

  expect(await phone.names()).toEqual(["Ada"]);
  phone.stop();
  await syncing;
});

test("a sync stores nothing during a tap, nor after one that left the page", async () => {
  let release;
  const tap = new Promise((resolve) => {
    release = resolve;
  });
  const afterTap = vi.fn(() => tap);
  const phone = await newPhone(undefined, { afterTap });
  await phone.capture("Ada");
  const syncing = phone.sync();
  await expect.poll(() => afterTap).toHaveBeenCalled();

  phone.stop();
  release();
  await syncing;
  expect(await phone.unsent()).toMatchObject([{ state: "queued" }]);
  expect(await phone.db.pullState.count()).toBe(0);
});

test("only a refused mutation can be discarded", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  await phone.outbox.discard((await phone.unsent())[0].id);
  await expectSentOnceMended(phone);
});
