import { starterQuizzes } from "#campaign/quizzes.ts";
import type { DistrictMap } from "#domain/geo/district-map.ts";
import type { Backend } from "#local/backend.ts";
import { holdsDemo, seedOnFirstStart } from "#local/seed.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { ServiceClient } from "../supabase/functions/_shared/service-client.ts";
import { buildMap } from "./geo/build/built-map.ts";
import { type Progress, silently } from "./geo/progress.ts";
import { currentMap, publishMap } from "./geo/publish.ts";
import { readFolder } from "./geo/read/folder.ts";
import { summary } from "./geo/summary.ts";
import { inProcessClient } from "./in-process-client.ts";

export type Contents = {
  map: DistrictMap;
  precincts: number;
  isDemo: boolean;
  /** Null unless a folder was loaded just now. */
  loadSummary: string | null;
};

type Wanted = { geoDir?: string | undefined; demo: boolean };

export async function loadSample(client: ServiceClient): Promise<void> {
  // Imported only now, because it holds every city of the world in memory.
  const { sampleGeography } = await import("./geo/sample.ts");
  await publishMap(client, buildMap(sampleGeography(), silently), silently);
}

/** A database takes them only once. */
export async function addStarterQuizzes(client: ServiceClient): Promise<void> {
  await client.rpc("add_starter_quizzes", { quizzes: starterQuizzes }).throwOnError();
}

/**
 * Gives a starting server what it lacks: a map, the quizzes, then the demo. A folder takes the
 * sample's place, but never that of real boundaries: only `geo load` moves people between those.
 */
export async function fillDatabase(
  backend: Backend,
  { geoDir, demo }: Wanted,
  progress: Progress = silently,
): Promise<Contents> {
  if (!demo && (await holdsDemo(backend.database))) {
    throw new SetupError(
      "--no-demo was given, but this database already holds the demo campaign. " +
        "Point PORCHLIGHT_DATA_DIR (or DATABASE_URL) at an empty one.",
    );
  }

  const client = inProcessClient(backend);
  const present = await currentMap(client);
  let loadSummary = null;
  if (geoDir && (!present || present.is_sample)) {
    const built = buildMap(await readFolder(geoDir, {}, progress), progress);
    loadSummary = summary(built, await publishMap(client, built, progress));
  } else if (!present) {
    progress("Drawing a sample map");
    await loadSample(client);
  }
  await addStarterQuizzes(client);
  await seedOnFirstStart(backend.database, { demo });

  const { count } = await client.from("precincts").select("id", { count: "exact" }).limit(1);
  return {
    map: (await currentMap(client)) as DistrictMap,
    precincts: count ?? 0,
    isDemo: await holdsDemo(backend.database),
    loadSummary,
  };
}
