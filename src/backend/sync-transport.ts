import type { SupabaseClient } from "@supabase/supabase-js";
import { failed, type Outcome, type Transport } from "#domain/sync/protocol.ts";
import type { Database, Json } from "./database-types.ts";
import { failureOf } from "./server.ts";
import { connect } from "./supabase.ts";
import { accessToken, type TokenOptions } from "./tokens.ts";

type Call = (
  client: SupabaseClient<Database>,
) => PromiseLike<{ data: unknown; error: unknown; status: number }>;

/** Carries one person's sync. It fails rather than send under anyone else's session. */
export function createSyncTransport(options: TokenOptions, userId: string): Transport {
  const { server } = options;

  async function send(
    call: Call,
    signal: AbortSignal,
    rejected?: string,
  ): Promise<Outcome<unknown>> {
    const token = await accessToken(options, { userId, signal, rejected });
    if (!token.ok) return token;

    let retryAfter: string | null = null;
    const client = await connect(server, {
      signal,
      accessToken: token.value,
      onResponse: (response) => {
        retryAfter = response.headers.get("retry-after");
      },
    });
    const { data, error, status } = await call(client);

    if (!error) return { ok: true, value: data };
    // A token that Auth has only just issued is good: this 401 is no reason to sign out.
    if (status === 401) return rejected ? failed("server-error") : send(call, signal, token.value);
    return { ok: false, failure: failureOf(status, retryAfter) };
  }

  const attempt = (call: Call, cancel: AbortSignal) =>
    server.attempt((signal) => send(call, signal), cancel);

  return {
    push: (mutations, cancel) =>
      attempt((client) => client.rpc("sync_push", { mutations: mutations as Json }), cancel),
    pull: ({ cursor, ...request }, cancel) =>
      attempt((client) => client.rpc("sync_pull", { ...request, cursor: cursor as Json }), cancel),
  };
}
