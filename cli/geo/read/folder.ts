import { join } from "node:path";
import { contains } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { boundsAround, sharedBounds } from "../bounds.ts";
import type { County, Geography, Place, Precinct, Road } from "../geography.ts";
import type { Progress } from "../progress.ts";
import { toDistricts, toPlaces, toZipAreas } from "./areas.ts";
import { readBasemap } from "./basemap.ts";
import { folderBundle } from "./bundle.ts";
import { toCounties } from "./counties.ts";
import type { Feature } from "./feature-file.ts";
import { findLayers, type LayerFile } from "./layer-files.ts";
import { areRivals, type Layer } from "./layer-names.ts";
import { toPrecincts } from "./precincts.ts";
import { countiesWithoutRoads, joinRoads } from "./road-files.ts";
import { readRoads } from "./roads.ts";
import { readSourceJson, readSourcesTable, type SourceNote } from "./source-note.ts";

function refuseRivals(files: LayerFile[]): void {
  for (const [index, one] of files.entries()) {
    const other = files.slice(index + 1).find((later) => areRivals(one, later));
    if (other) {
      throw new SetupError(`${one.file} and ${other.file} are the same layer. Remove one.`);
    }
  }
}

/** Finds files whatever their case. */
async function openFolder(path: string) {
  const folder = await folderBundle(path);
  const { files, unread } = await findLayers(path, folder);
  refuseRivals(files);

  async function read<Value>(name: string, reader: (file: string) => Promise<Value>) {
    const found = [...folder.keys()].find((other) => other.toLowerCase() === name);
    return found ? reader(join(path, found)) : undefined;
  }

  const filesOf = (wanted: Layer) => files.filter(({ layer }) => layer === wanted);
  return { unread, filesOf, read };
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
  const { read, filesOf, unread } = await openFolder(path);
  const warnings = [...unread];

  const basemap = await read("basemap.pmtiles", readBasemap);
  const note = await read("source.json", readSourceJson);
  const table = await read("sources.md", readSourcesTable);
  const mapping = { ...note?.map, ...given.map };
  const [precinctFile] = filesOf("precincts");
  if (!precinctFile) {
    const problem = `${path} has no precincts.geojson or precincts.zip.`;
    throw new SetupError([problem, ...unread].join("\n"));
  }
  const precincts = toPrecincts(precinctFile.file, await precinctFile.read(), mapping);
  const counties = toCounties((await filesOf("counties")[0]?.read()) ?? [], precincts);

  function warnIfEmpty<Item>({ file }: LayerFile, items: Item[]): Item[] {
    if (items.length === 0) warnings.push(`${file} has nothing in the campaign's counties.`);
    return items;
  }
  async function areas<Area>(layer: Layer, convert: (all: Feature[], within: County[]) => Area[]) {
    const [source] = filesOf(layer);
    return source && warnIfEmpty(source, convert(await source.read(), counties));
  }

  const districts = {
    congressional: (await areas("congressional", toDistricts)) ?? [],
    state_house: (await areas("state-house", toDistricts)) ?? [],
    state_senate: (await areas("state-senate", toDistricts)) ?? [],
  };
  const zipAreas = (await areas("zip-codes", toZipAreas)) ?? [];
  const places = (await areas("places", toPlaces)) ?? (await townsWithin(precincts));
  const roadFiles = filesOf("roads");
  const roads: Road[][] = [];
  for (const source of roadFiles) {
    roads.push(warnIfEmpty(source, await readRoads(source, counties)));
    progress("Reading the roads", roads.length / roadFiles.length);
  }

  const bare = counties.filter(({ name }) => !precincts.some(({ county }) => county === name));
  if (bare.length > 0) {
    warnings.push(`There is no precinct in ${bare.map(({ name }) => name).join(", ")}.`);
  }
  const roadless = countiesWithoutRoads(roadFiles);
  if (roadless.length > 0) {
    warnings.push(`There is no Census file of the roads in ${roadless.join(", ")}.`);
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
    roads: joinRoads(roads),
    basemap: basemap?.bytes ?? null,
    warnings,
  };
}
