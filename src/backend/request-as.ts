import { failed, type Outcome } from "#domain/sync/outcome.ts";
import { failureOf } from "./server.ts";
import { accessToken, type TokenOptions } from "./tokens.ts";

export type Answer<Value> =
  | { ok: true; value: Value }
  | { ok: false; status: number; retryAfter: string | null; code?: unknown };

const STATEMENT_TIMEOUT = "57014";

/** One request with one person's token, and once more with a fresh one if that is rejected. */
export function requestAs<Value>(
  caller: TokenOptions & { userId: string },
  request: (accessToken: string, signal: AbortSignal) => Promise<Answer<Value>>,
  cancel?: AbortSignal,
): Promise<Outcome<Value>> {
  async function send(signal: AbortSignal, rejected?: string): Promise<Outcome<Value>> {
    const token = await accessToken(caller, { userId: caller.userId, signal, rejected });
    if (!token.ok) return token;

    const answer = await request(token.value, signal);
    if (answer.ok) return answer;
    const { status, retryAfter, code } = answer;
    if (code === STATEMENT_TIMEOUT) {
      return { ok: false, failure: { kind: "server-error", isCancelled: true } };
    }
    if (status !== 401) return { ok: false, failure: failureOf(status, retryAfter) };
    // A token that Auth has only just issued is good: this 401 is no reason to sign out.
    return rejected ? failed("server-error") : send(signal, token.value);
  }
  return caller.server.attempt(send, cancel);
}
