import type { SupabaseClient } from "@supabase/supabase-js";
import type { z } from "zod";
import type { Outcome } from "#domain/sync/outcome.ts";
import { explainProblem } from "#domain/sync/status-words.ts";
import type { Database } from "./database-types.ts";
import { type Answer, requestAs } from "./request-as.ts";
import { connect } from "./supabase.ts";
import type { TokenOptions } from "./tokens.ts";

export type Client = SupabaseClient<Database>;

type Reply<Data> = {
  data: Data | null;
  error: { code: string; message: string } | null;
  status: number;
};

export type Call<Data> = (client: Client) => PromiseLike<Reply<Data>>;

type Functions = Database["public"]["Functions"];

/** One of the rows that an RPC answers with. */
export type RowFrom<Name extends keyof Functions> =
  Functions[Name]["Returns"] extends Array<infer Row> ? Row : never;

/** For an RPC that answers with one JSON value, of which the generated types know nothing. */
export function parsed<Data>(schema: z.ZodType<Data>, call: Call<unknown>): Call<Data> {
  return async (client) => {
    const reply = await call(client);
    return { ...reply, data: reply.error ? null : schema.parse(reply.data) };
  };
}

/** Makes a call as somebody, and throws an error in words fit to show. */
export type Ask = <Data>(call: Call<Data>) => Promise<Data>;

export type Caller = TokenOptions & { userId: string };

/** One call as one person. It fails rather than go out under anyone else's session. */
export function callAs<Data>(
  caller: Caller,
  call: Call<Data>,
  cancel?: AbortSignal,
): Promise<Outcome<Data>> {
  async function request(accessToken: string, signal: AbortSignal): Promise<Answer<Data>> {
    let retryAfter: string | null = null;
    const client = await connect(caller.server, {
      signal,
      accessToken,
      onResponse: (response) => {
        retryAfter = response.headers.get("retry-after");
      },
    });
    const { data, error, status } = await call(client);
    return error ? { ok: false, status, retryAfter } : { ok: true, value: data as Data };
  }
  return requestAs(caller, request, cancel);
}

/** The caller has lost the session, or lacks the right, that the call takes. */
export class NotAllowedError extends Error {}

/** The server has done a step of the work, and takes the next when it is asked again. */
export const UNFINISHED = "PT424";

/** The same for a screen that works online. It throws an error in words fit to show. */
export async function askAs<Data>(caller: Caller, call: Call<Data>): Promise<Data> {
  let refusal: string | undefined;
  let isForbidden = false;
  let isUnfinished = false;
  const outcome = await callAs(caller, async (client) => {
    const reply = await call(client);
    // Only our own functions raise these codes, and their messages are written for people.
    refusal = reply.error?.code?.startsWith("PT") ? reply.error.message : undefined;
    isForbidden = reply.status === 403;
    isUnfinished = reply.error?.code === UNFINISHED;
    return reply;
  });
  if (outcome.ok) return outcome.value;
  if (isUnfinished) return askAs(caller, call);
  const { kind } = outcome.failure;
  const message = refusal ?? explainProblem(kind);
  throw isForbidden || kind === "signed-out" ? new NotAllowedError(message) : new Error(message);
}
