import { expect, test } from "vitest";
import { sendInBackground } from "#workspace/background-sync/send.ts";
import { answer, noSignal, webPage } from "../support/network.ts";
import { names, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const wake = ({ device }, isInView = false) =>
  sendInBackground({ ...device, staysInView: async () => isInView });

async function phoneWithWork() {
  const phone = await newPhone();
  await phone.capture("Pat");
  return phone;
}

test("with no page open the queue is sent, under a refreshed token", async () => {
  const phone = await phoneWithWork();
  phone.device.clock.errorMs = 24 * 3_600_000;
  expect(await wake(phone)).toBe("done");
  expect(phone.network.sent("token")).toHaveLength(1);
  expect(names(await phone.owner.storedContacts())).toEqual(["Pat"]);
  expect(await phone.summary()).toMatchObject({ waiting: 0, problem: null });
});

test("the worker and a page that sync at once send the queue once", async () => {
  const phone = await phoneWithWork();
  await Promise.all([wake(phone), phone.sync(), wake(phone)]);
  expect(phone.network.sent("sync_push")).toHaveLength(1);
});

test.for([
  ["no signal", noSignal],
  ["a login page", webPage(200)],
  ["a busy server", answer(503)],
])("after %s the browser is asked to try again", async ([, fault]) => {
  const phone = await phoneWithWork();
  phone.network.next("sync_push", fault);
  expect(await wake(phone)).toBe("try-again");
  expect(await wake(phone)).toBe("done");
  expect(names(await phone.owner.storedContacts())).toEqual(["Pat"]);
});

test("it is not asked again for a failed pull, for refused work, or for an ended session", async () => {
  const phone = await phoneWithWork();
  await phone.captureRefused("Refused");
  phone.network.next("sync_pull", noSignal);
  expect(await wake(phone)).toBe("done");

  await phone.capture("Lee");
  phone.network.next("sync_push", answer(401));
  phone.network.next("token", answer(400, { error_code: "session_not_found" }));
  expect(await wake(phone)).toBe("done");
  expect(await phone.summary()).toMatchObject({ waiting: 1, refused: 1, problem: "signed-out" });
});

test("a page in view is left to send, and the browser keeps asking until it has", async () => {
  const phone = await phoneWithWork();
  expect(await wake(phone, true)).toBe("try-again");
  expect(phone.network.requests).toEqual([]);
  await phone.sync();
  expect(await wake(phone, true)).toBe("done");
});

test.for([
  ["its owner has logged out", ({ sessions }) => sessions.replace(null)],
  ["someone else has signed in", async (device) => device.signIn(await newSupporter())],
  [
    "the session was a shared device's",
    async ({ sessions }) => sessions.replace({ ...(await sessions.current()), sharedTab: "tab" }),
  ],
])("nothing is sent when %s", async ([, change]) => {
  const phone = await phoneWithWork();
  await change(phone.device);
  expect(await wake(phone)).toBe("done");
  expect(phone.network.requests).toEqual([]);
  expect(await phone.summary()).toMatchObject({ waiting: 1 });
});
