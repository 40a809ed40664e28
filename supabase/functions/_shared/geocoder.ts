import { sha256 } from "#domain/formats/sha256.ts";
import { askCensus, type CensusAnswer } from "./census.ts";
import type { Dependencies } from "./dependencies.ts";
import { countUse } from "./rate-limit.ts";

export type Geocoded = CensusAnswer | { status: "off" };

/** Each has its own share of calls, so that a large import cannot spoil the public lookup. */
type Purpose = "lookups" | "contacts";

const CALLS_AN_HOUR = 2000;

/** A miss is forgotten sooner: the house may be new. */
const DAYS_KEPT = { matched: 30, "no-match": 1 };

/** Where a line from `readAddress` is: from the cache, or else from the Census. */
export async function geocode(
  dependencies: Dependencies,
  line: string,
  purpose: Purpose,
): Promise<Geocoded> {
  const { database, settings } = dependencies;
  if (!settings.geocoder) return { status: "off" };

  const address_hash = await sha256(line);
  const { data: kept } = await database.rpc("recall_geocode", { address_hash }).throwOnError();
  // Nothing but the call below writes there.
  if (kept) return kept as CensusAnswer;

  const cap = { name: `census ${purpose}`, allowed: CALLS_AN_HOUR, windowSeconds: 3600 };
  if ((await countUse(dependencies, cap)) > 0) return { status: "failed" };

  const answer = await askCensus(dependencies, settings.geocoder, line);
  if (answer.status !== "failed") {
    const days = DAYS_KEPT[answer.status];
    await database.rpc("keep_geocode", { address_hash, answer, days }).throwOnError();
  }
  return answer;
}
