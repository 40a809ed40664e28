import { beforeAll, describe, expect, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { standingOf } from "../support/consent.ts";
import { apiClient, newCaptain, signInAgain } from "../support/people.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";
import { queuedFor } from "../support/sign-ups.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { MAY_EMAIL, visitorOf } from "../support/visitors.ts";

const office = usePostOffice();
let visitor;

beforeAll(() => {
  visitor = visitorOf(office.campaign);
});

const standing = (address) => standingOf(office.campaign, address);

function ask({ api, credentials: { password } }, new_email, more = {}) {
  return api.rpc("change_my_email", { new_email, password, ...more });
}

const queued = async (email, kind) =>
  (await queuedFor({ campaign: office.campaign, credentials: { email } }, kind)).at(-1);

const statusOf = async (member) =>
  (await rpc(member, "get_user_verification_status", { user_id_param: member.id }))[0];

async function typeCodeSentTo(member, address) {
  return rpc(member, "verify_email_code", { code: (await queued(address, "verification")).code });
}

async function move(member, address = newAddress(), more = {}) {
  await ask(member, address, more).throwOnError();
  expect(await typeCodeSentTo(member, address)).toBe("verified");
  return address;
}

async function whoLogsIn(email) {
  const result = await signIn(office.campaign.server, { email, password: "long enough" });
  return result.session?.userId;
}

describe("a verified member", () => {
  test("keeps their address until they prove the new one, and the old one is told", async () => {
    const [member, address] = [await office.supporter(), newAddress()];
    const { email } = member.credentials;
    await ask(member, ` ${address.toUpperCase()}`).throwOnError();
    expect(await statusOf(member)).toMatchObject({
      email,
      email_verified: true,
      new_email: address,
    });
    expect(await rpc(member, "verify_email_code", { code: "wrong" })).toBe("wrong");
    const { code } = await queued(address, "verification");
    expect(await office.dispatch()).toMatchObject([
      { to: address, subject: expect.stringContaining("Confirm your new email") },
      { to: email, text: expect.stringContaining(`asked to move your account to ${address}`) },
    ]);

    await office.queue("press-inquiry", email, { count: 1 });
    expect(await rpc(member, "verify_email_code", { code })).toBe("verified");
    expect(await statusOf(member)).toMatchObject({
      email: address,
      email_verified: true,
      new_email: null,
    });
    expect(await office.dispatch()).toMatchObject([
      { to: email, subject: expect.stringContaining("was changed") },
      { to: address, subject: "1 new press inquiry" },
    ]);
    expect([await whoLogsIn(address), await whoLogsIn(email)]).toEqual([member.id, undefined]);
    expect((await visitor.signUp(email)).id).not.toBe(member.id);
  });

  test("is moved by the link only where they are signed in", async () => {
    const [member, address] = [await office.supporter(), newAddress()];
    await ask(member, address);
    const link = { token: (await queued(address, "verification")).token, is_pressed: true };
    expect(await visitor.post("/rest/v1/rpc/verify_email_link", link)).toBe("needs_sign_in");
    expect(await rpc(await office.supporter(), "verify_email_link", link)).toBe("needs_sign_in");
    await rpc(member, "verify_email_link", link);
    expect(await rpc(member, "verify_email_link", link)).toBe("verified");
    expect(await whoLogsIn(address)).toBe(member.id);
  });

  test("takes no consent along but what they tick", async () => {
    const first = newAddress();
    const member = await visitor.signUp(first, { lead_id: (await visitor.lead(first)).id });
    await typeCodeSentTo(member, first);
    const second = await move(member, newAddress(), { email_consent: MAY_EMAIL });
    expect([await standing(first), await standing(second)]).toEqual(["not_asked", "agreed"]);
    await move(member, first);
    expect([await standing(first), await standing(second)]).toEqual(["not_asked", "not_asked"]);
  });

  test.for([
    ["cancels", (member) => rpc(member, "cancel_email_change")],
    [
      "gets a new password",
      ({ id }) =>
        office.campaign.query("update auth.users set encrypted_password = 'x' where id = $1", [id]),
    ],
  ])("who %s stays where they are", async ([, stop]) => {
    const [member, address] = [await office.supporter(), newAddress()];
    await ask(member, address);
    const { token } = await queued(address, "verification");
    await stop(member);
    expect(await rpc(member, "verify_email_link", { token })).toBe("expired");
    expect(recipients(await office.dispatch())).not.toContain(address);
  });

  test("is told when the address was taken meanwhile", async () => {
    const [member, address] = [await office.supporter(), newAddress()];
    await ask(member, address);
    const { code } = await queued(address, "verification");
    const { id } = await visitor.signUp(address);
    expect(await rpc(member, "verify_email_code", { code })).toBe("taken");
    expect(await whoLogsIn(address)).toBe(id);
  });

  test("stays a captain throughout", async () => {
    const [{ id }] = await office.campaign.query(
      "insert into public.precincts (pctid_txt, name, county) values ('1', 'Ward 1', 'Ida') returning id",
    );
    const captain = await newCaptain(await office.staff(), id);
    const isCaptain = () =>
      office.campaign.query("select role from private.grants where user_id = $1", [captain.id]);
    await ask(captain, newAddress());
    expect(await isCaptain()).toEqual([{ role: "captain" }]);
    await move(captain);
    expect(await isCaptain()).toEqual([{ role: "captain" }]);
  });
});

test("staff change it only on a device that gave a code, and their codes follow it", async () => {
  const staff = await office.staff();
  const elsewhere = await signInAgain(staff);
  expect((await ask(elsewhere, newAddress())).status).toBe(403);
  await rpc(elsewhere, "send_sign_in_code");
  const { code } = await queued(staff.credentials.email, "sign-in");

  const address = await move(staff);
  expect(await rpc(elsewhere, "confirm_sign_in", { code })).toBe("expired");
  await rpc(elsewhere, "send_sign_in_code");
  expect(await rpc(elsewhere, "confirm_sign_in", await queued(address, "sign-in"))).toBe(
    "confirmed",
  );
  expect(await logged(staff, "email_changed")).toHaveLength(1);
});

test("an unverified member's typing error goes at once, with their lead and their signature", async () => {
  const [typo, right] = [newAddress(), newAddress()];
  const member = await visitor.signUp(typo, { lead_id: (await visitor.sign(typo)).id });
  await visitor.post("/rest/v1/issue_petitions", { issue_id: "work", email: typo, name: "Owner" });
  const { auth } = await apiClient(office.campaign);
  await auth.resetPasswordForEmail(typo);
  await expect.poll(() => queued(typo, "password-reset")).toBeDefined();
  const [{ token }, { token_hash }] = await Promise.all(
    ["verification", "password-reset"].map((kind) => queued(typo, kind)),
  );

  await ask(member, right, { email_consent: MAY_EMAIL }).throwOnError();
  expect(await statusOf(member)).toMatchObject({ email: right, email_verified: false });
  expect([await visitor.signers(typo), await visitor.signers(right)]).toEqual([["Owner"], ["Pat"]]);
  expect([await standing(typo), await standing(right)]).toEqual(["not_asked", "agreed"]);
  expect(await rpc(member, "verify_email_link", { token })).toBe("expired");
  expect((await auth.verifyOtp({ token_hash, type: "recovery" })).error).not.toBeNull();
  expect(recipients(await office.dispatch())).toEqual([right]);
});

test("it takes the password, a whole address that is free, and five tries", async () => {
  const [member, other] = [await office.supporter(), await office.supporter()];
  const taken = other.credentials.email.toUpperCase();
  const statuses = [];
  for (const [address, more] of [
    ["pat@"],
    [member.credentials.email],
    [taken, { password: "wrong" }],
    [taken, { password: null }],
    ...[taken, taken, taken, taken].map((address) => [address]),
  ]) {
    statuses.push((await ask(member, address, more)).status);
  }
  expect(statuses).toEqual([400, 400, 403, 403, 409, 409, 409, 429]);
  expect(await office.outbox()).toEqual([]);
});

test("a session alone does not move it by Auth's own request", async () => {
  const [member, address] = [await office.supporter(), newAddress()];
  const apikey = office.campaign.backend.keys.publishable;
  const { status } = await office.campaign.fetch("http://127.0.0.1/auth/v1/user", {
    method: "PUT",
    headers: { apikey, authorization: `Bearer ${member.token}` },
    body: JSON.stringify({ email: address }),
  });

  expect(await whoLogsIn(member.credentials.email)).toBe(member.id);
  expect(await office.dispatch()).toEqual([]);
  expect(status).toBe(422);
});

test("an account can be pointed at five addresses a day", async () => {
  const member = await office.supporter();
  const statuses = [];
  for (let tries = 0; tries < 6; tries++) {
    await office.campaign.query("delete from private.rate_limits where name = 'password'");
    statuses.push((await ask(member, newAddress())).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test("a restore keeps the new address, and whoever has joined with the old one", async () => {
  const member = await office.supporter();
  const path = await backUp(office.campaign);
  const address = await move(member, newAddress(), { email_consent: MAY_EMAIL });
  const heir = await visitor.signUp(member.credentials.email);
  await restoreInPlace(office.campaign, path);

  expect([await whoLogsIn(address), await whoLogsIn(heir.credentials.email)]).toEqual([
    member.id,
    heir.id,
  ]);
  expect(await statusOf(member)).toMatchObject({ email: address, email_verified: true });
  expect(await standing(address)).toBe("agreed");
});
