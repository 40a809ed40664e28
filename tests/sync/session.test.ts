import { expect, test } from "vitest";
import { revoke } from "#backend/auth.ts";
import { answer, hang, loseReply, noSignal, webPage } from "../support/network.ts";
import { names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const tokensOf = async (phone) => (await phone.device.sessions.current()).tokens;

async function phoneWithExpiredToken(options = {}) {
  const phone = await newPhone(undefined, options);
  const tokens = await tokensOf(phone);
  const expired = { ...tokens, access: "expired", receivedAt: Date.now() - 12 * 3_600_000 };
  await phone.device.sessions.replaceTokens(tokens, expired);
  await phone.capture("Ada");
  return phone;
}

async function expectSent(phone) {
  expect(await phone.sync()).toBeNull();
  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
}

test("with no signal and last night's token, the owner is known and capture works", async () => {
  const phone = await phoneWithExpiredToken();
  phone.network.always(noSignal);
  await phone.sync();
  expect(await phone.device.sessions.current()).toMatchObject({ userId: phone.owner.id });
  expect(await phone.names()).toEqual(["Ada"]);

  phone.network.mend();
  await expectSent(phone);
});

test.for([
  ["no network", noSignal],
  ["no answer", hang],
  ["a lost reply", loseReply],
  ["a captive portal", webPage(200)],
  ["a 500", answer(500)],
  ["a 429", answer(429, { error_code: "over_request_rate_limit" })],
  ["a 403 page", webPage(403)],
  ["a proxy's 400 page", webPage(400)],
  ["a 200 with an empty object", answer(200, {})],
])(
  "a refresh that meets %s keeps the session, and sends nothing as a visitor",
  async ([, fault]) => {
    const phone = await phoneWithExpiredToken(fault === hang ? { timeoutMs: 20 } : {});
    const before = await tokensOf(phone);
    phone.network.next("token", fault);

    expect((await phone.sync()).kind).not.toBe("signed-out");
    expect(await tokensOf(phone)).toEqual(before);
    expect(phone.network.sent("sync_push")).toEqual([]);
    await expectSent(phone);
  },
);

test("a session revoked while offline asks for a sign-in, keeps the queue, then sends it", async () => {
  const phone = await newPhone();
  await revoke(phone.campaign.server, await tokensOf(phone));
  phone.device.clock.errorMs = 2 * 3_600_000;
  await phone.capture("Ada");

  expect(await phone.sync()).toEqual({ kind: "signed-out" });
  expect(await phone.device.sessions.current()).toMatchObject({ tokens: null });
  expect(await phone.summary()).toMatchObject({ waiting: 1, problem: "signed-out" });

  await phone.device.signIn(phone.owner);
  await expectSent(phone);
});

test("a token that the server rejects is refreshed, and the batch sent again", async () => {
  const phone = await newPhone();
  const tokens = await tokensOf(phone);
  await phone.device.sessions.replaceTokens(tokens, { ...tokens, access: `${tokens.access}x` });
  await phone.capture("Ada");

  await expectSent(phone);
  expect(phone.network.sent("token")).toHaveLength(1);
});

test("a 401 even for a fresh token neither loops nor signs anyone out", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  phone.network.next("sync_push", answer(401), answer(401));

  expect(await phone.sync()).toEqual({ kind: "server-error" });
  await expectSent(phone);
});

test("signing one phone out leaves the other signed in", async () => {
  const phone = await phoneWithExpiredToken();
  await revoke(phone.campaign.server, await tokensOf(await newPhone(phone.owner)));
  await expectSent(phone);
});

test("a deleted account's work stays queued, and is not refused", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  await phone.campaign.query("delete from auth.users where id = $1", [phone.owner.id]);

  expect(await phone.sync()).toEqual({ kind: "signed-out" });
  expect(await phone.summary()).toMatchObject({ waiting: 1, refused: 0 });
});
