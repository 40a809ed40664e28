import { z } from "zod";
import { failed, type Outcome } from "#domain/sync/outcome.ts";
import type { Lock } from "#domain/sync/protocol.ts";
import { failureOf, type Server } from "./server.ts";
import type { SessionStore, Tokens } from "./session-store.ts";

const EXPIRY_MARGIN_MS = 60_000;

export const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1),
  expires_in: z.number(),
});

/** Auth's refusal of a request with no `X-Supabase-Api-Version`. A proxy's 400 has another shape. */
const refusalSchema = z.object({ error_code: z.string() });

export type TokenOptions = { server: Server; sessions: SessionStore; lock: Lock; now(): number };

export function toTokens(grant: z.infer<typeof grantSchema>, now: number): Tokens {
  return {
    access: grant.access_token,
    refresh: grant.refresh_token,
    receivedAt: now,
    lifetimeMs: grant.expires_in * 1000,
  };
}

// Called directly: supabase-js retries for half a minute, and takes a 429 for a refusal.
async function refresh(
  { server, now }: TokenOptions,
  spent: Tokens,
  signal: AbortSignal,
): Promise<Outcome<Tokens>> {
  const { supabaseUrl, supabaseKey } = await server.config(signal);
  const response = await server.fetch(`${supabaseUrl}/auth/v1/token?grant_type=refresh_token`, {
    method: "POST",
    headers: { apikey: supabaseKey, "content-type": "application/json" },
    body: JSON.stringify({ refresh_token: spent.refresh }),
    signal,
  });
  const body: unknown = await response.json().catch(() => null);

  const grant = grantSchema.safeParse(body).data;
  if (response.ok && grant) return { ok: true, value: toTokens(grant, now()) };
  if (response.status === 400 && refusalSchema.safeParse(body).success) return failed("signed-out");
  return { ok: false, failure: failureOf(response.status, response.headers.get("retry-after")) };
}

/**
 * A token for this person and no other, refreshed if it is old or is the one that the server
 * has just `rejected`. The refresh is under a lock, because a refresh token can be spent only once.
 */
export async function accessToken(
  options: TokenOptions,
  { userId, signal, rejected }: { userId: string; signal: AbortSignal; rejected?: string },
): Promise<Outcome<string>> {
  const { sessions, lock, now } = options;
  async function read(): Promise<Tokens | null> {
    const session = await sessions.current();
    return session?.userId === userId ? session.tokens : null;
  }
  const isGood = ({ access, receivedAt, lifetimeMs }: Tokens) =>
    access !== rejected && now() - receivedAt < lifetimeMs - EXPIRY_MARGIN_MS;

  // At the lock, a page's requests would leave one by one.
  const held = await read();
  if (held && isGood(held)) return { ok: true, value: held.access };

  return lock("tokens", async () => {
    const tokens = await read();
    if (!tokens) return failed("signed-out");
    if (isGood(tokens)) return { ok: true, value: tokens.access };

    const refreshed = await refresh(options, tokens, signal);
    if (refreshed.ok) {
      await sessions.replaceTokens(tokens, refreshed.value);
      return { ok: true, value: refreshed.value.access };
    }
    if (refreshed.failure.kind === "signed-out") await sessions.replaceTokens(tokens, null);
    return refreshed;
  });
}
