import { z } from "zod";
import type { Dependencies } from "../_shared/dependencies.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { type Geocoded, geocode } from "../_shared/geocoder.ts";
import { findHome, type Home } from "./home.ts";

/** `more` asks for another run at once. */
export type PlacingReport = { handled: number; more: boolean };

// Supabase allows a call 150 s, and 2 s of processor time.
const TIME_BUDGET_MS = 40_000;
const MOST_BATCHES = 25;

/** A batch is geocoded all at once, so this is also how hard the Census is pressed. */
const BATCH_WITH_GEOCODER = 8;
const BATCH_WITHOUT = 200;

/** Past this the run goes on without the geocoder, so that nobody waits for a guess. */
const MOST_FAILURES = 8;

async function placeBatch(dependencies: Dependencies, hasGeocoder: boolean): Promise<Home[]> {
  const { database } = dependencies;
  const { data: claims } = await database
    .rpc("claim_contacts_to_place", {
      has_geocoder: hasGeocoder,
      batch_size: hasGeocoder ? BATCH_WITH_GEOCODER : BATCH_WITHOUT,
    })
    .throwOnError();
  if (claims.length === 0) return [];

  const locate = async (line: string): Promise<Geocoded> =>
    hasGeocoder ? geocode(dependencies, line, "contacts") : { status: "off" };
  const homes = await Promise.all(claims.map((claim) => findHome(claim, locate)));
  await database.rpc("record_contact_homes", { homes }).throwOnError();
  return homes;
}

async function placeWaiting(dependencies: Dependencies): Promise<PlacingReport> {
  const { database, settings, stopping } = dependencies;
  const deadline = Date.now() + TIME_BUDGET_MS;
  let handled = 0;
  let failures = 0;

  for (let batch = 0; batch < MOST_BATCHES; batch++) {
    if (Date.now() > deadline || stopping?.aborted) break;
    const hasGeocoder = settings.geocoder !== undefined && failures < MOST_FAILURES;
    const { data: hasMoreLinked } = await database.rpc("follow_linked_contacts").throwOnError();
    const homes = await placeBatch(dependencies, hasGeocoder);
    if (homes.length === 0 && !hasMoreLinked) return { handled, more: false };
    handled += homes.length;
    failures += homes.filter((home) => home.geocoder === "failed").length;
  }
  return { handled, more: true };
}

export const placeContacts = endpoint({
  openTo: "service",
  body: z.object({}),
  failure: "Contacts could not be placed. They will be tried again.",
  answer: async (dependencies) => Response.json(await placeWaiting(dependencies)),
});
