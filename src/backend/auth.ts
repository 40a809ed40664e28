import type { AuthError, AuthResponse, SupabaseClient } from "@supabase/supabase-js";
import type { Credentials, NewAccount } from "#domain/accounts/account-form.ts";
import { failed } from "#domain/sync/outcome.ts";
import type { Server } from "./server.ts";
import type { NewSession, Tokens } from "./session-store.ts";
import { connect } from "./supabase.ts";
import { toTokens } from "./tokens.ts";

const MESSAGES = {
  "no-connection":
    "There is no connection. Signing in needs one; after that the app works without.",
  busy: "Too many people are signing in from here. Wait a minute, then try again.",
  failed: "The campaign's server is having trouble. Please try again.",
  exists: "An account with this email already exists. Please try logging in instead.",
  unconfirmed: "Confirm your e-mail address, then log in.",
};

/** A refusal's message is Auth's own. */
export type AuthFailure = { ok: false; reason: keyof typeof MESSAGES | "refused"; message: string };

export type AuthResult = { ok: true; session: NewSession } | AuthFailure;

function failure(reason: keyof typeof MESSAGES): AuthFailure {
  return { ok: false, reason, message: MESSAGES[reason] };
}

function explain({ status = 0, message }: AuthError): AuthFailure {
  if (status === 429) return failure("busy");
  if (status >= 500) return failure("failed");
  if (message === "User already registered") return failure("exists");
  return { ok: false, reason: "refused", message };
}

async function authenticate(
  server: Server,
  request: (auth: SupabaseClient["auth"]) => Promise<AuthResponse>,
): Promise<AuthResult> {
  const outcome = await server.attempt(async (signal) => {
    let wasOk = false;
    const onResponse = ({ ok }: Response) => {
      wasOk = ok;
    };
    const response = await request((await connect(server, { signal, onResponse })).auth);
    // With no status, or a 200 that is not Auth's, the server was never reached.
    const wasAnswered = wasOk ? response.data.user : (response.error?.status ?? 0) >= 400;
    return wasAnswered ? { ok: true, value: response } : failed("unreachable");
  });
  if (!outcome.ok) return failure("no-connection");
  if (outcome.value.error) return explain(outcome.value.error);

  const { session } = outcome.value.data;
  if (!session) return failure("unconfirmed");

  const { id: userId, email = "", user_metadata: given } = session.user;
  const names = [given?.first_name, given?.last_name].filter((name) => typeof name === "string");
  const initials = names.map(([first]) => first).join("");
  return { ok: true, session: { userId, email, initials, tokens: toTokens(session, Date.now()) } };
}

export function signIn(server: Server, { email, password }: Credentials): Promise<AuthResult> {
  return authenticate(server, (auth) => auth.signInWithPassword({ email, password }));
}

/** What else the server's sign-up triggers read. */
export type SignUpDetails = Record<string, string | boolean | null | undefined>;

export function signUp(
  server: Server,
  { email, password, firstName, lastName }: NewAccount,
  details: SignUpDetails = {},
): Promise<AuthResult> {
  const data = { ...details, first_name: firstName, last_name: lastName };
  const emailRedirectTo = globalThis.location && `${location.origin}/email-confirmed`;
  const options = { data, emailRedirectTo };
  return authenticate(server, (auth) => auth.signUp({ email, password, options }));
}

/** Ends this device's session and no other. With no signal its tokens are merely forgotten. */
export async function revoke(server: Server, tokens: Tokens): Promise<void> {
  await server.attempt(async (signal) => {
    const { auth } = await connect(server, { signal });
    return { ok: true, value: await auth.admin.signOut(tokens.access, "local") };
  });
}
