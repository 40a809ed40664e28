import { plural } from "#domain/formats/text.ts";
import { callerNetwork } from "./caller.ts";
import type { Dependencies } from "./dependencies.ts";
import { refusal } from "./refusal.ts";

export type RateLimit = { name: string; allowed: number; windowSeconds: number };

/** Counts one use. Gives 0 if it was allowed, and otherwise the seconds until one will be. */
export async function countUse(
  { database }: Dependencies,
  { name, allowed, windowSeconds }: RateLimit,
  subject = "campaign",
): Promise<number> {
  const { data } = await database
    .rpc("count_use", { limit_name: name, subject, allowed, window_seconds: windowSeconds })
    .throwOnError();
  return data;
}

/** Counts the request against its network. Gives the answer for one that is over the limit. */
export async function refuseIfTooMany(
  dependencies: Dependencies,
  limit: RateLimit,
  request: Request,
): Promise<Response | null> {
  const seconds = await countUse(dependencies, limit, await callerNetwork(dependencies, request));
  if (seconds === 0) return null;

  const wait = plural(Math.ceil(seconds / 60), "minute");
  const words = `Too many requests have come from this network. Please try again in ${wait}.`;
  return refusal(429, "rate_limited", words, { "retry-after": String(seconds) });
}
