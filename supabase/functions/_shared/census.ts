import { z } from "zod";
import { naturally } from "#domain/formats/text.ts";
import type { Lookup } from "#domain/geo/address-lookup.ts";
import type { Dependencies } from "./dependencies.ts";
import type { GeocoderSettings } from "./settings.ts";

export type Match = {
  address: string;
  longitude: number;
  latitude: number;
  state: string | null;
  zipCode: string | null;
  districts: Lookup["districts"];
};

/** Only "failed" is worth asking again. */
export type CensusAnswer =
  { status: "matched"; match: Match } | { status: "no-match" } | { status: "failed" };

export const BENCHMARK = "Public_AR_Current";

/** The Census refuses a longer one. */
const LONGEST_LINE = 100;

/** About 100 m. */
const SAME_PLACE_DEGREES = 0.001;

const candidateSchema = z.object({
  matchedAddress: z.string(),
  // Every state is north of the equator, so swapped coordinates fail here, and so does 0, 0.
  coordinates: z.object({ x: z.number().min(-180).max(180), y: z.number().positive().max(90) }),
  addressComponents: z.object({ state: z.string(), zip: z.string() }).partial().catch({}),
  geographies: z
    .record(z.string(), z.array(z.object({ BASENAME: z.string() })).catch([]))
    .catch({}),
});

type Candidate = z.infer<typeof candidateSchema>;

const replySchema = z.object({ result: z.object({ addressMatches: z.array(candidateSchema) }) });

/** A layer's name starts with a year or the number of a Congress. The latest is taken. */
function districtIn({ geographies }: Candidate, ending: string): string | null {
  const layers = Object.keys(geographies).filter((name) => name.endsWith(ending));
  const latest = layers.sort(naturally).at(-1);
  return (latest && geographies[latest]?.[0]?.BASENAME) || null;
}

function toMatch(candidate: Candidate): Match {
  const { matchedAddress, coordinates, addressComponents } = candidate;
  return {
    address: matchedAddress,
    longitude: coordinates.x,
    latitude: coordinates.y,
    state: addressComponents.state || null,
    zipCode: addressComponents.zip || null,
    districts: {
      congressional: districtIn(candidate, "Congressional Districts"),
      state_house: districtIn(candidate, "State Legislative Districts - Lower"),
      state_senate: districtIn(candidate, "State Legislative Districts - Upper"),
    },
  };
}

/** "100 Main St" can match both North and South Main, and then we do not know which. */
function onlyPlace([first, ...others]: Match[]): CensusAnswer {
  if (!first) return { status: "no-match" };
  const isElsewhere = ({ longitude, latitude }: Match) =>
    Math.hypot(longitude - first.longitude, latitude - first.latitude) > SAME_PLACE_DEGREES;
  return others.some(isElsewhere) ? { status: "no-match" } : { status: "matched", match: first };
}

/** Runs a request until its time is up, or the server stops. */
export async function withinTime<Answer>(
  { stopping }: Dependencies,
  timeoutMs: number,
  request: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  const deadline = new AbortController();
  const giveUp = () => deadline.abort();
  const timer = setTimeout(giveUp, stopping?.aborted ? 0 : timeoutMs);
  stopping?.addEventListener("abort", giveUp);
  try {
    return await request(deadline.signal);
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener("abort", giveUp);
  }
}

export async function askCensus(
  dependencies: Dependencies,
  { url, timeoutMs }: GeocoderSettings,
  line: string,
): Promise<CensusAnswer> {
  if (line.length > LONGEST_LINE) return { status: "no-match" };

  const { fetch } = dependencies;
  const query = new URLSearchParams({
    address: line,
    benchmark: BENCHMARK,
    vintage: "Current_Current",
    format: "json",
  });
  const address = `${url.replace(/\/$/, "")}/geographies/onelineaddress?${query}`;
  return withinTime(dependencies, timeoutMs, async (signal) => {
    const response = await fetch(address, { signal });
    // Whatever its status, an error or a web page does not parse.
    const { result } = replySchema.parse(await response.json());
    return onlyPlace(result.addressMatches.map(toMatch));
  }).catch((): CensusAnswer => ({ status: "failed" }));
}
