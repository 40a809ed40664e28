/** Why a request to the server came to nothing. */
export type Failure =
  | { kind: "unreachable" | "timeout" | "signed-out" | "too-large" }
  /** `isCancelled`: the database ran out of time, and undid the whole request. */
  | { kind: "server-error"; isCancelled?: true }
  | { kind: "busy"; retryAfterMs: number };

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

export function failed(kind: Exclude<Failure["kind"], "busy">): { ok: false; failure: Failure } {
  return { ok: false, failure: { kind } };
}
