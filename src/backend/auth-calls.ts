import { z } from "zod";
import { failed } from "#domain/sync/outcome.ts";
import type { Server } from "./server.ts";

// Called directly: supabase-js changes a password only under a session that it keeps itself.

export type AuthReply<Value> =
  /** `code` is Auth's reason for refusing, and `message` is written for people. */
  { ok: true; value: Value } | { ok: false; code: string | null; message: string };

type AuthCall<Value> = {
  method?: "POST" | "PUT";
  path: string;
  accessToken?: string;
  body: object;
  reply: z.ZodType<Value>;
};

export const UNEXPECTED = "An unexpected error occurred. Please try again.";

const NO_CONNECTION = "There is no connection. Please try again when you have one.";
const TOO_MANY = "That was asked too often. Please wait a minute, then try again.";

const refusalSchema = z.object({ error_code: z.string(), msg: z.string() });

function refusalOf(status: number, body: unknown): AuthReply<never> {
  const refusal = refusalSchema.safeParse(body).data;
  // Auth's own limits begin "over_". Our cap on reset e-mails has words of its own.
  const isAuthsLimit = status === 429 && (refusal?.error_code.startsWith("over_") ?? true);
  if (isAuthsLimit) return { ok: false, code: null, message: TOO_MANY };
  if (status >= 500 || !refusal) return { ok: false, code: null, message: UNEXPECTED };
  return { ok: false, code: refusal.error_code, message: refusal.msg };
}

export async function callAuth<Value>(
  server: Server,
  { method = "POST", path, accessToken, body, reply }: AuthCall<Value>,
): Promise<AuthReply<Value>> {
  const outcome = await server.attempt<AuthReply<Value>>(async (signal) => {
    const { supabaseUrl, supabaseKey } = await server.config(signal);
    const response = await server.fetch(`${supabaseUrl}/auth/v1${path}`, {
      method,
      headers: {
        apikey: supabaseKey,
        "content-type": "application/json",
        ...(accessToken ? { authorization: `Bearer ${accessToken}` } : {}),
      },
      body: JSON.stringify(body),
      signal,
    });
    const answer: unknown = response.status === 204 ? {} : await response.json().catch(() => null);
    if (!response.ok) return { ok: true, value: refusalOf(response.status, answer) };

    // A 200 that is not Auth's is a captive portal's.
    const parsed = reply.safeParse(answer);
    return parsed.success
      ? { ok: true, value: { ok: true, value: parsed.data } }
      : failed("unreachable");
  });
  return outcome.ok ? outcome.value : { ok: false, code: null, message: NO_CONNECTION };
}
