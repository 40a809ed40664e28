import { MAP_BUCKET } from "#domain/geo/district-map.ts";
import type { Backend } from "#local/backend.ts";
import { type BackgroundJob, startBackgroundJob } from "#local/background-job.ts";
import { moveOntoStreets } from "#operations/demo/move-onto-streets.ts";
import type { ServiceClient } from "../supabase/functions/_shared/service-client.ts";
import { currentMap } from "./geo/publish.ts";
import { streetMapOf } from "./geo/read/published-streets.ts";
import { inProcessClient } from "./in-process-client.ts";

const LOOK_EVERY_MS = 5000;

/** Unless the map is the sample, or is the one `seenId` names. Gives its id. */
export async function moveDemoOntoStreets(
  client: ServiceClient,
  database: Backend["database"],
  seenId?: string,
): Promise<string | undefined> {
  const map = await currentMap(client);
  if (!map || map.is_sample || map.id === seenId) return seenId;
  await moveOntoStreets(database, async () => {
    const { data, error } = await client.storage.from(MAP_BUCKET).download(map.tiles.path);
    if (error) throw error;
    return streetMapOf(new Uint8Array(await data.arrayBuffer()));
    // A sample is no reason to fail.
  }).catch(console.error);
  return map.id;
}

/** Does that now, and again when `geo load` brings streets to a running server. */
export async function keepDemoOnStreets(backend: Backend): Promise<BackgroundJob> {
  const client = inProcessClient(backend);
  let seenId = await moveDemoOntoStreets(client, backend.database);
  return startBackgroundJob(async () => {
    seenId = await moveDemoOntoStreets(client, backend.database, seenId);
    return false;
  }, LOOK_EVERY_MS);
}
