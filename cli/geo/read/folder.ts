import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { contains } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { boundsAround, sharedBounds } from "../bounds.ts";
import type { Geography, Place, Precinct } from "../geography.ts";
import type { Progress } from "../progress.ts";
import { toDistricts, toPlaces, toZipAreas } from "./areas.ts";
import { readBasemap } from "./basemap.ts";
import { toCounties } from "./counties.ts";
import { readFeatures } from "./feature-file.ts";
import { readPrecincts } from "./precincts.ts";
import { readRoads } from "./roads.ts";
import { readSourceJson, readSourcesTable, type SourceNote } from "./source-note.ts";

const FOLDER_FAULTS: Record<string, string> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "it is a file. Give the folder that holds precincts.geojson",
};

/** Finds files whatever their case, and remembers which were asked for. */
async function openFolder(path: string) {
  const names = await readdir(path).catch((error: NodeJS.ErrnoException) => {
    const cause = FOLDER_FAULTS[error.code ?? ""] ?? error.code;
    throw new SetupError(`Cannot read the folder ${path}: ${cause}.`);
  });
  const unread = new Set(names.sort());

  function takeAll(isWanted: (name: string) => boolean): string[] {
    const wanted = names.filter((name) => isWanted(name.toLowerCase()));
    for (const name of wanted) unread.delete(name);
    return wanted.map((name) => join(path, name));
  }

  async function read<Value>(name: string, reader: (file: string) => Promise<Value>) {
    const [file] = takeAll((other) => other === name);
    return file ? reader(file) : undefined;
  }

  return { unread, takeAll, read };
}

/** The state's download has precincts alone, and a map with no town on it is hard to read. */
async function townsWithin(precincts: Precinct[]): Promise<Place[]> {
  const { sampleTowns } = await import("../sample-towns.ts");
  return sampleTowns().filter(({ center }) =>
    precincts.some(({ shape }) => contains(shape.rings, center)),
  );
}

/** Throws a SetupError at the first thing that is wrong. `given` overrides `source.json`. */
export async function readFolder(
  path: string,
  given: SourceNote,
  progress: Progress,
): Promise<Geography> {
  progress(`Reading ${path}`);
  const { read, takeAll, unread } = await openFolder(path);
  const features = async (name: string) => (await read(`${name}.geojson`, readFeatures)) ?? [];

  const basemap = await read("basemap.pmtiles", readBasemap);
  const note = await read("source.json", readSourceJson);
  const table = await read("sources.md", readSourcesTable);
  const mapping = { ...note?.map, ...given.map };
  const precincts = await read("precincts.geojson", (file) => readPrecincts(file, mapping));
  if (!precincts) throw new SetupError(`${path} has no precincts.geojson.`);

  const counties = toCounties(await features("counties"), precincts);
  const districts = {
    congressional: toDistricts(await features("congressional"), counties),
    state_house: toDistricts(await features("state-house"), counties),
    state_senate: toDistricts(await features("state-senate"), counties),
  };
  const zipAreas = toZipAreas(await features("zip-codes"), counties);
  const ownPlaces = await read("places.geojson", readFeatures);
  const places = ownPlaces ? toPlaces(ownPlaces, counties) : await townsWithin(precincts);
  const roadFiles = takeAll((name) => /^roads(-.*)?\.geojson$/.test(name));
  const roads = (await Promise.all(roadFiles.map((file) => readRoads(file, counties)))).flat();

  const warnings = [...unread]
    .filter((name) => /^[^.].*\.(geojson|pmtiles)$/i.test(name))
    .map((name) => `${name} was not read: no layer has that name.`);
  const bare = counties.filter(({ name }) => !precincts.some(({ county }) => county === name));
  if (bare.length > 0) {
    warnings.push(`There is no precinct in ${bare.map(({ name }) => name).join(", ")}.`);
  }
  if (basemap && !sharedBounds(basemap.bounds, boundsAround(precincts))) {
    warnings.push("basemap.pmtiles does not overlap the district, so none of it will show.");
  }

  return {
    source: given.source || note?.source || table?.source || "Supplied by the campaign",
    vintage: given.vintage || note?.vintage || table?.vintage || "date not stated",
    isSample: false,
    precincts,
    counties,
    districts,
    zipAreas,
    places,
    roads,
    basemap: basemap?.bytes ?? null,
    warnings,
  };
}
