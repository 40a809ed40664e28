import { expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { apiClient, newStaffMember, newSupporter } from "../support/people.ts";
import { queuedFor } from "../support/sign-ups.ts";

const latest = async (person) => (await queuedFor(person, "verification")).at(-1);
const type = async ({ api }, code) => (await api.rpc("verify_email_code", { code })).data;
const wrong = (code) => (code === "000000" ? "000001" : "000000");

async function open(api, token, is_pressed = false) {
  return (await api.rpc("verify_email_link", { token, is_pressed })).data;
}

function statusOf({ id }, { api }) {
  return api.rpc("get_user_verification_status", { user_id_param: id }).single();
}

const isVerified = async (person) => (await statusOf(person, person)).data.email_verified;

function letPass({ campaign, id }, interval) {
  return campaign.query(
    `update public.profiles
    set email_verification_sent_at = email_verification_sent_at - $2::text::interval
    where user_id = $1`,
    [id, interval],
  );
}

test("the digits verify their own account, and with it the contacts that waited", async () => {
  const [person, other] = [await newSupporter(), await newSupporter()];
  await person.addContact();
  expect((await statusOf(person, person)).data).toMatchObject({ pending_contacts_count: 1 });

  const { code } = await latest(person);
  expect(await type(person, null)).toBe("wrong");
  expect(await type(person, code)).toBe("verified");
  expect((await statusOf(person, person)).data).toMatchObject({ pending_contacts_count: 0 });
  expect(await person.pulled("profiles")).toMatchObject([
    { email_verified: true, email_verified_at: expect.stringMatching(/Z$/) },
  ]);
  expect(await isVerified(other)).toBe(false);
});

test("after five wrong tries the right digits fail too, until a new code is sent", async () => {
  const person = await newSupporter();
  const first = await latest(person);
  for (let tries = 0; tries < 4; tries++) {
    expect(await type(person, wrong(first.code))).toBe("wrong");
  }
  expect(await type(person, wrong(first.code))).toBe("locked");
  expect(await type(person, first.code)).toBe("locked");

  await letPass(person, "60 seconds");
  await person.api.rpc("resend_verification").throwOnError();
  expect(await open(person.api, first.token)).toBe("expired");
  expect(await type(person, (await latest(person)).code)).toBe("verified");
});

test("on PostgreSQL, requests at one moment get no more tries, and one e-mail", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const person = await newSupporter(campaign);
  const atOnce = (request) => Promise.all(Array.from({ length: 12 }, request));

  const { code } = await latest(person);
  const answers = await atOnce(() => type(person, wrong(code)));
  expect(answers.filter((answer) => answer === "wrong")).toHaveLength(4);

  await letPass(person, "60 seconds");
  await atOnce(() => person.api.rpc("resend_verification"));
  expect(await queuedFor(person, "verification")).toHaveLength(2);
});

test("a resend waits 60 seconds, and there are ten e-mails a day", async () => {
  const person = await newSupporter();
  await letPass(person, "-1 hour");
  expect((await person.api.rpc("resend_verification")).status).toBe(429);

  for (let resends = 0; resends < 11; resends++) {
    await letPass(person, "2 hours");
    await person.api.rpc("resend_verification");
  }
  expect(await queuedFor(person, "verification")).toHaveLength(10);
  expect((await statusOf(person, person)).data).toMatchObject({ reminder_count: 9 });
});

test("opening the link verifies only in the account's own browser, elsewhere a press does", async () => {
  const [person, other] = [await newSupporter(), await newSupporter()];
  const scanner = await apiClient(person.campaign);
  const { token } = await latest(person);

  expect(await open(scanner, token)).toBe("needs_press");
  expect(await open(other.api, token)).toBe("needs_press");
  expect([await isVerified(person), await isVerified(other)]).toEqual([false, false]);

  expect(await open(scanner, token, true)).toBe("verified");
  expect(await open(other.api, (await latest(other)).token)).toBe("verified");
  expect([await isVerified(person), await isVerified(other)]).toEqual([true, true]);
});

test("after a day, neither the digits nor the link works", async () => {
  const person = await newSupporter();
  const { code, token } = await latest(person);
  await letPass(person, "24 hours");
  expect([await type(person, code), await open(person.api, token, true)]).toEqual([
    "expired",
    "expired",
  ]);
});

test("what was sent to the old address does not verify a new one", async () => {
  const person = await newSupporter();
  const { token } = await latest(person);
  await open(person.api, token);
  const moved = { ...person, credentials: { email: `new-${person.credentials.email}` } };
  await person.campaign.query("update auth.users set email = $2 where id = $1", [
    person.id,
    moved.credentials.email,
  ]);

  expect(await open(person.api, token, true)).toBe("expired");
  expect(await person.pulled("profiles")).toMatchObject([{ email_verified_at: null }]);
  expect(await type(person, (await latest(moved)).code)).toBe("verified");
});

test("someone's status is for them and for staff", async () => {
  const person = await newSupporter();
  expect((await statusOf(person, await newSupporter())).status).toBe(403);
  expect((await statusOf(person, await newStaffMember())).status).toBe(200);
});
