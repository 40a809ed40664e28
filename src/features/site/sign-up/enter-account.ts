import { accountHintText, parseAccountHint, setAccountHint } from "#backend/account-hint.ts";
import { type AuthFailure, type AuthResult, signIn, signUp } from "#backend/auth.ts";
import { device } from "#backend/device.ts";
import { asMember } from "#backend/member.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { canOnOwnGround } from "#domain/accounts/permissions.ts";
import { explainStorageError } from "#store/storage-health.ts";
import { beginSession } from "#workspace/session/session.ts";
import type { Submission } from "./account-form.tsx";
import { fetchRole, reportInvitation } from "./calls.ts";
import { forgetLinks, recall } from "./tab-memory.ts";

// This file brings the phone's database with it, so prerendered pages load it late.

/** What ties a new account to what came before it. */
export type Ties = { leadId?: string; token?: string };

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

/** The header's link depends on the role, and a public page reads no profile. */
async function hintAtStaffRole(userId: string, isShared: boolean): Promise<void> {
  const profile = await fetchRole(asMember(userId)).catch(() => undefined);
  if (!canOnOwnGround(profile, "command_center.open")) return;
  const isStillTheirs = (await device.sessions.current())?.userId === userId;
  const hint = parseAccountHint(accountHintText());
  if (hint && isStillTheirs) setAccountHint({ ...hint, isStaff: true }, isShared);
}

async function enter(result: AuthResult, isShared: boolean): Promise<AuthFailure | null> {
  if (!result.ok) return result;
  try {
    await beginSession(result.session, isShared);
  } catch (cause) {
    return { ok: false, reason: "refused", message: explainStorageError(cause) };
  }
  forgetLinks();
  hintAtStaffRole(result.session.userId, isShared).catch(console.error);
  return null;
}

export async function logIn(values: AccountValues): Promise<AuthFailure | null> {
  const credentials = { email: values.email, password: values.currentPassword };
  return enter(await signIn(device.server, credentials), values.isShared);
}

/** Auth lets only so many in from one network. Uneven waits keep a hall from retrying as one. */
async function inTurn(
  request: () => Promise<AuthResult>,
  { signal, onWait }: Submission,
): Promise<AuthResult> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    const result = await request();
    if (result.ok || result.reason !== "busy") return result;
    onWait();
    await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
    if (signal.aborted) return result;
  }
}

function detailsOf(values: AccountValues, { leadId, token }: Ties) {
  return {
    allow_name_featured: values.allowNameFeatured,
    invitation_code: values.invitationCode || null,
    contact_token: token,
    lead_id: leadId,
    ref: recall("referral") || null,
    phone: values.phone || null,
    address: values.address || null,
    city: values.city || null,
    state: values.state || null,
    zip_code: values.zipCode || null,
    email_consent: consentWording.email,
    sms_consent: values.smsConsent ? consentWording.text : null,
  };
}

/** Addresses whose sign-up may have gone through without this page getting to use it. */
const unsettled = new Set<string>();

export async function createAccount(
  submission: Submission,
  ties: Ties,
): Promise<AuthFailure | null> {
  const { values } = submission;
  const details = detailsOf(values, ties);
  let result = await inTurn(() => signUp(device.server, values, details), submission);

  const reason = result.ok ? null : result.reason;
  if (reason === "unconfirmed" || (reason === "exists" && unsettled.has(values.email))) {
    const retried = await inTurn(() => signIn(device.server, values), submission);
    if (retried.ok || retried.reason !== "refused") result = retried;
  }
  if (result.ok || result.reason === "no-connection") unsettled.add(values.email);

  const failure = await enter(result, values.isShared);
  if (failure || !result.ok) return failure;
  unsettled.delete(values.email);
  if (ties.token) void reportInvitation(asMember(result.session.userId), ties.token);
  return null;
}
