import { type Failure, failed, type Outcome } from "#domain/sync/outcome.ts";

// The home page loads this file, so it does without zod.

export type Config = { supabaseUrl: string; supabaseKey: string; hasRealtime: boolean };

function readConfig({ supabaseUrl, supabaseKey, hasRealtime = true }: Partial<Config>): Config {
  if (supabaseUrl && supabaseKey) return { supabaseUrl, supabaseKey, hasRealtime };
  const fault = supabaseUrl ? "supabaseKey is required." : "supabaseUrl is required.";
  // Screens say only that there is no connection, which would mislead whoever set the site up.
  console.error(fault);
  throw new Error(fault);
}

/** The campaign's Supabase, wherever `/config.json` says that it is. */
export type Server = {
  fetch: typeof fetch;
  config(signal: AbortSignal): Promise<Config>;
  /** Runs requests under one deadline, and turns whatever they throw into a failure. */
  attempt<Value>(
    requests: (signal: AbortSignal) => Promise<Outcome<Value>>,
    cancel?: AbortSignal,
  ): Promise<Outcome<Value>>;
};

export type ServerOptions = { origin: string; fetch: typeof fetch; timeoutMs?: number };

const LONGEST_RETRY_AFTER_S = 600;

/** What an HTTP error means, where the caller knows no better. */
export function failureOf(status: number, retryAfter: string | null): Failure {
  if (status === 413) return { kind: "too-large" };
  if (status === 429 || status === 503) {
    const seconds = Math.min(Number(retryAfter) || 0, LONGEST_RETRY_AFTER_S);
    return { kind: "busy", retryAfterMs: seconds * 1000 };
  }
  // 511 is a captive portal that owns up.
  return { kind: status < 400 || status === 511 ? "unreachable" : "server-error" };
}

export function createServer({ origin, fetch, timeoutMs = 20_000 }: ServerOptions): Server {
  let config: Config | undefined;
  return {
    fetch,

    async config(signal) {
      config ??= readConfig(await (await fetch(`${origin}/config.json`, { signal })).json());
      return config;
    },

    async attempt(requests, cancel) {
      const deadline = new AbortController();
      const abort = () => deadline.abort();
      const timer = setTimeout(abort, timeoutMs);
      cancel?.addEventListener("abort", abort);
      if (cancel?.aborted) abort();
      try {
        const outcome = await requests(deadline.signal).catch(() => failed("unreachable"));
        return !outcome.ok && deadline.signal.aborted ? failed("timeout") : outcome;
      } finally {
        clearTimeout(timer);
        cancel?.removeEventListener("abort", abort);
      }
    },
  };
}
