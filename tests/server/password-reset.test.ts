import { expect, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { redeemReset, requestPasswordReset, setPassword } from "#backend/password-reset.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { noSignal, webPage } from "../support/network.ts";
import { apiClient, newSupporter } from "../support/people.ts";
import { newDevice } from "../support/phone.ts";
import { queuedFor, signUpWith } from "../support/sign-ups.ts";

async function askForReset(person) {
  await requestPasswordReset(person.campaign.server, person.credentials.email);
  await expect.poll(() => queuedFor(person, "password-reset")).toHaveLength(1);
  return (await queuedFor(person, "password-reset"))[0];
}

const PROOFS = {
  link: ({ token_hash }) => ({ token_hash }),
  digits: ({ code }, email) => ({ email, token: code }),
};

test.for(Object.keys(PROOFS))("a reset by %s works once, and ends other sessions", async (way) => {
  const person = await signUpWith({});
  const { server } = person.campaign;
  const { email } = person.credentials;
  const proof = PROOFS[way](await askForReset(person), email);

  const { value: tokens } = await redeemReset(server, proof);
  expect(await setPassword(server, tokens, "a new one")).toMatchObject({ value: { email } });
  expect(await redeemReset(server, proof)).toMatchObject({ ok: false, code: "otp_expired" });
  expect((await signIn(server, person.credentials)).ok).toBe(false);
  expect((await signIn(server, { email, password: "a new one" })).ok).toBe(true);

  const { auth } = await apiClient(person.campaign);
  expect((await auth.refreshSession({ refresh_token: person.refreshToken })).error).toBeTruthy();
  expect((await auth.refreshSession({ refresh_token: tokens.refresh })).error).toBeNull();
});

test("setting a password can be tried again after its reply was lost", async () => {
  const person = await signUpWith({});
  const { server } = person.campaign;
  const { value: tokens } = await redeemReset(server, PROOFS.link(await askForReset(person)));
  await setPassword(server, tokens, "a new one");
  expect((await setPassword(server, tokens, "a new one")).ok).toBe(true);
});

test("an address with no account gets the same answer, and no e-mail", async () => {
  const stranger = { campaign: await sharedCampaign(), credentials: { email: "no@example.com" } };
  expect((await requestPasswordReset(stranger.campaign.server, "no@example.com")).ok).toBe(true);
  expect(await queuedFor(stranger, "password-reset")).toEqual([]);
});

test.for([
  ["no signal", noSignal],
  ["a Wi-Fi login page", webPage(200)],
])("a request that meets %s is not taken as sent", async ([, fault]) => {
  const device = newDevice(await sharedCampaign());
  device.network.next("recover", fault);
  const reply = await requestPasswordReset(device.server, "pat@example.com");
  expect(reply.message).toMatch(/no connection/);
});

test("a network that has guessed too many codes must wait", async ({ onTestFinished }) => {
  const person = await signUpWith({});
  const { server, query } = person.campaign;
  const reset = await askForReset(person);
  onTestFinished(() => query("delete from private.rate_limits where name = 'auth verify'"));

  await redeemReset(server, { token_hash: "a guess" });
  await query("update private.rate_limits set used = 360 where name = 'auth verify'");
  expect((await redeemReset(server, PROOFS.link(reset))).message).toMatch(/too often/);
});

async function withWaitingInvitation() {
  const person = await newSupporter();
  await person.attempt("invite.send", { contact_ids: [await person.addContact()], message: "Hi" });
  const invitations = () =>
    person.campaign.query("select status from public.invitations where invited_by = $1", [
      person.id,
    ]);
  return { person, invitations };
}

test("changing the password keeps the invitations that wait, though a reset was asked for", async () => {
  const { person, invitations } = await withWaitingInvitation();
  const { server } = person.campaign;
  await askForReset(person);
  const { session } = await signIn(server, person.credentials);
  expect((await setPassword(server, session.tokens, "a new one")).ok).toBe(true);
  expect(await invitations()).toEqual([{ status: "queued" }]);
});

test("a reset of an unverified account stops the invitations that wait, and says so", async () => {
  const { person, invitations } = await withWaitingInvitation();
  await redeemReset(person.campaign.server, PROOFS.link(await askForReset(person)));
  expect(await invitations()).toEqual([{ status: "skipped" }]);
  expect(await person.storedContacts()).toMatchObject([{ invitation_problem: "password_reset" }]);
});

test("a code has ten digits, and a fourth e-mail in an hour is refused with the third still good", async () => {
  const person = await signUpWith({});
  const { server, query } = person.campaign;
  const { email } = person.credentials;
  async function askAgain() {
    await query("update auth.users set recovery_sent_at = now() - interval '2 min' where id = $1", [
      person.id,
    ]);
    return requestPasswordReset(server, email);
  }
  for (const count of [1, 2, 3]) {
    await askAgain();
    await expect.poll(() => queuedFor(person, "password-reset")).toHaveLength(count);
  }
  expect((await askAgain()).message).toMatch(/three reset e-mails in an hour/);

  const event = { user: { email }, email_data: { email_action_type: "recovery" } };
  const hook = "select private.send_auth_email($1::text::jsonb) as reply";
  expect(await query(hook, [JSON.stringify(event)])).toMatchObject([
    { reply: { error: { http_code: 429 } } },
  ]);

  const { code } = (await queuedFor(person, "password-reset")).at(-1);
  expect(code).toMatch(/^\d{10}$/);
  expect((await redeemReset(server, { email, token: code })).ok).toBe(true);
});
