import { pack } from "#domain/sync/packing.ts";
import { FULL_PAGE, type Transport } from "#domain/sync/protocol.ts";
import { type Answer, requestAs } from "./request-as.ts";
import type { TokenOptions } from "./tokens.ts";

/** Carries one person's sync. Without supabase-js, which would double the service worker's size. */
export function createSyncTransport(options: TokenOptions, userId: string): Transport {
  const { server } = options;

  function rpc(name: string, input: object, cancel: AbortSignal) {
    async function request(token: string, signal: AbortSignal): Promise<Answer<unknown>> {
      const { supabaseUrl, supabaseKey } = await server.config(signal);
      const response = await server.fetch(`${supabaseUrl}/rest/v1/rpc/${name}`, {
        method: "POST",
        headers: {
          apikey: supabaseKey,
          authorization: `Bearer ${token}`,
          "content-type": "application/json",
        },
        body: JSON.stringify(input),
        signal,
      });
      const { ok, status, headers } = response;
      // A login page is no JSON, and what is thrown here counts as no connection.
      if (ok) return { ok, value: await response.json() };
      const error = await response.json().catch(() => null);
      return { ok, status, retryAfter: headers.get("retry-after"), code: error?.code };
    }
    return requestAs({ ...options, userId }, request, cancel);
  }

  return {
    keys: (request, cancel) => rpc("sync_keys", request, cancel),
    push({ mutations, generation }, cancel) {
      const { items, shapes } = pack(mutations);
      return rpc("sync_push", { mutations: items, generation, shapes }, cancel);
    },
    pull({ page_size, ...request }, cancel) {
      // An idle phone sends this every minute, so it leaves out what goes without saying.
      const size = page_size === FULL_PAGE ? {} : { page_size };
      return rpc("sync_pull", { ...request, ...size }, cancel);
    },
  };
}
