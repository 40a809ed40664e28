import { expect, test } from "vitest";
import { redeemReset, requestPasswordReset, setPassword } from "#backend/password-reset.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { apiClient, newStaffMember, newSupporter, signInAgain } from "../support/people.ts";
import { claimsOf } from "../support/sessions.ts";
import { queuedFor } from "../support/sign-ups.ts";
import { logged, rpc } from "../support/staff-calls.ts";

const idOf = ({ token }) => claimsOf(token).session_id;

const statusOf = async ({ api }) => (await api.from("profiles").select("first_name")).status;

const changePassword = ({ campaign, token }, password) =>
  campaign.fetch("http://127.0.0.1/auth/v1/user", {
    method: "PUT",
    headers: { apikey: campaign.backend.keys.publishable, authorization: `Bearer ${token}` },
    body: JSON.stringify({ password }),
  });

test("after a reset, the old phone can no longer read, change, download or delete", async () => {
  const old = await newSupporter();
  const { server } = old.campaign;
  await requestPasswordReset(server, old.credentials.email);
  await expect.poll(() => queuedFor(old, "password-reset")).toHaveLength(1);
  const [{ token_hash }] = await queuedFor(old, "password-reset");
  const { value: tokens } = await redeemReset(server, { token_hash });
  await setPassword(server, tokens, "a new one");

  const replies = await Promise.all([
    old.api.from("supporter_contacts").select(),
    old.api.from("profiles").update({ first_name: "Thief" }).eq("user_id", old.id),
    old.api.rpc("export_my_data"),
    old.api.rpc("delete_my_account", { password: "a new one" }),
  ]);
  expect(replies.map(({ error }) => error.code)).toEqual(Array(4).fill("PT401"));
  const api = await apiClient(old.campaign, tokens.access);
  expect((await api.from("profiles").select("first_name")).data).toEqual([{ first_name: "Robin" }]);
});

test("a new password ends the other sessions, whichever program sets it", async () => {
  const first = await newSupporter();
  const second = await signInAgain(first);
  expect((await changePassword(second, "short")).ok).toBe(false);
  expect(await statusOf(first)).toBe(200);

  expect((await changePassword(second, "a new one")).ok).toBe(true);
  expect([await statusOf(first), await statusOf(second)]).toEqual([401, 200]);
});

test("a phone that signed in days ago cannot choose a new password", async () => {
  const person = await newSupporter();
  await person.campaign.query(
    "update auth.sessions set created_at = now() - interval '2 days' where user_id = $1",
    [person.id],
  );
  const reply = await changePassword(person, "a new one");
  expect(await reply.json()).toMatchObject({ error_code: "reauthentication_needed" });
  expect(await statusOf(await signInAgain(person))).toBe(200);
});

test("someone lists their devices by kind, and signs out one or all of the others", async () => {
  const desk = await newSupporter();
  const [phone, tablet] = [await signInAgain(desk), await signInAgain(desk)];
  await phone.api
    .rpc("sync_pull", { tables: [], device: "pocket" })
    .setHeader("user-agent", "Mozilla/5.0 (iPhone)")
    .throwOnError();
  expect(await rpc(desk, "get_sessions")).toMatchObject([
    { id: idOf(desk), is_current: true },
    { id: idOf(phone), is_current: false, kind: "iPhone" },
    { id: idOf(tablet), is_current: false, kind: "Device" },
  ]);

  const lost = { target_session_id: idOf(phone) };
  expect(await rpc(desk, "end_sessions", lost)).toBe(1);
  expect(await rpc(desk, "end_sessions", lost)).toBe(0);
  expect(await Promise.all([desk, phone, tablet].map(statusOf))).toEqual([200, 401, 200]);

  expect(await rpc(desk, "end_sessions")).toBe(1);
  expect(await Promise.all([desk, tablet].map(statusOf))).toEqual([200, 401]);
});

test("only staff see or end someone else's sessions, and the log says so", async () => {
  const [person, other] = [await newSupporter(), await newSupporter()];
  const staff = await newStaffMember(await sharedCampaign());
  const theirs = { target_user_id: person.id };
  expect((await other.api.rpc("get_sessions", theirs)).status).toBe(403);
  expect((await other.api.rpc("end_sessions", theirs)).status).toBe(403);
  expect(await rpc(other, "end_sessions", { target_session_id: idOf(person) })).toBe(0);
  expect(await statusOf(person)).toBe(200);

  expect(await rpc(staff, "get_sessions", theirs)).toMatchObject([{ is_current: false }]);
  expect(await rpc(staff, "end_sessions", theirs)).toBe(1);
  expect([await statusOf(person), await statusOf(staff)]).toEqual([401, 200]);
  expect(await logged(staff, "sessions_ended")).toEqual([{ user_id: person.id, devices: 1 }]);
});
