import { createHash, randomUUID } from "node:crypto";
import { z } from "zod";
import {
  type DistrictMap,
  districtMapSchema,
  MAP_BUCKET,
  type MapFile,
} from "#domain/geo/district-map.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { ServiceClient } from "../../supabase/functions/_shared/service-client.ts";
import { boundsAround } from "./bounds.ts";
import type { BuiltMap } from "./build/built-map.ts";
import type { Progress } from "./progress.ts";
import { ringBatches } from "./ring-batches.ts";

const SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60;

const retiredSchema = z.object({ replaced: z.number(), removed: z.number(), kept: z.number() });

/** What became of the precincts that the new map does not have. */
export type Retired = z.infer<typeof retiredSchema>;

type Reply = { data: unknown; error: { message: string } | null };

async function answerTo<Given extends Reply>(request: PromiseLike<Given>) {
  const reply = await request;
  if (reply.error) throw new SetupError(`The map could not be loaded: ${reply.error.message}`);
  return reply.data as NonNullable<Given["data"]>;
}

export async function currentMap(client: ServiceClient): Promise<DistrictMap | undefined> {
  const [row] = await answerTo(client.from("maps").select());
  return row && districtMapSchema.parse(row);
}

async function upload(client: ServiceClient, name: string, bytes: Uint8Array): Promise<MapFile> {
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const path = `${sha256.slice(0, 16)}-${name}`;
  // No other type is safe from being compressed on the way, which would break byte ranges.
  const contentType = "application/octet-stream";
  const options = { contentType, cacheControl: String(SECONDS_IN_A_YEAR), upsert: true };
  await answerTo(client.storage.from(MAP_BUCKET).upload(path, bytes, options));
  return { path, bytes: bytes.length, sha256 };
}

async function filesNotIn(client: ServiceClient, maps: (DistrictMap | undefined)[]) {
  const used = maps.flatMap((map) => [map?.tiles.path, map?.boundaries.path, map?.basemap?.path]);
  const stored = await answerTo(client.storage.from(MAP_BUCKET).list());
  return stored.map(({ name }) => name).filter((name) => !used.includes(name));
}

/**
 * Nobody sees any of it until `publish_geography` commits. The rings go first: a load that
 * publishes meanwhile clears them, so this one fails rather than name files that it deleted.
 */
export async function publishMap(
  client: ServiceClient,
  { geography, tiles, boundaries, zipCodes }: BuiltMap,
  progress: Progress,
): Promise<Retired> {
  const id = randomUUID();
  const batches = ringBatches(geography);
  for (const [index, rings] of batches.entries()) {
    await answerTo(client.rpc("stage_geography", { map_id: id, rings }));
    progress("Sending boundaries", (index + 1) / batches.length);
  }

  progress("Uploading the map");
  const map: DistrictMap = {
    id,
    source: geography.source,
    vintage: geography.vintage,
    is_sample: geography.isSample,
    bounds: boundsAround(geography.precincts),
    tiles: await upload(client, "district.pmtiles", tiles),
    boundaries: await upload(client, "boundaries.bin", boundaries),
    basemap: geography.basemap && (await upload(client, "basemap.pmtiles", geography.basemap)),
  };
  // The previous map's files stay, for phones that are part of the way through them.
  const unused = await filesNotIn(client, [map, await currentMap(client)]);

  progress("Publishing, and placing contacts again");
  const precincts = geography.precincts.map(({ pctid_txt, name, county }) => ({
    pctid_txt,
    name,
    county,
  }));
  const load = { map, precincts, zip_codes: zipCodes, ring_count: batches.flat().length };
  const retired = retiredSchema.parse(await answerTo(client.rpc("publish_geography", load)));

  // The map is live whatever comes of this, and the next load tries again.
  if (unused.length > 0) await client.storage.from(MAP_BUCKET).remove(unused);
  return retired;
}
