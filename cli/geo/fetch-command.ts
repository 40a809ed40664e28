import { basename, join } from "node:path";
import { plural } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { CENSUS_FILES } from "./census-files.ts";
import { fetchCensusFile, hasCensusFile } from "./fetch-census.ts";
import { fetchPrecincts, PRECINCTS_FILE } from "./fetch-precincts.ts";
import { printProgress } from "./progress.ts";
import { type Bundle, folderBundle } from "./read/bundle.ts";
import { type LayerFile, layersAt } from "./read/layer-files.ts";
import { areRivals, type LayerName } from "./read/layer-names.ts";
import type { SourceNote } from "./read/source-note.ts";
import { PATIENCE, type Patience } from "./retry.ts";

/** With no `layers`, all are fetched. */
export type FetchRequest = {
  folder: string;
  precinctsUrl: string;
  censusUrl: string;
  note: SourceNote;
  layers?: string[];
};

/** `run` answers with a line that says what it did. */
type Download = LayerName & { title: string; name: string; run(): Promise<string> };

/** After so many counties' roads in a row, the server is down, and the rest would only wait. */
const FAILURES_IN_A_ROW = 3;

function allDownloads(request: FetchRequest, patience: Patience): Download[] {
  const { folder, precinctsUrl, censusUrl, note } = request;
  const progress = printProgress();
  const precincts: Download = {
    layer: "precincts",
    title: "precincts",
    name: PRECINCTS_FILE,
    async run() {
      const count = await fetchPrecincts(precinctsUrl, folder, note, patience);
      return `Saved ${PRECINCTS_FILE}, with ${plural(count, "precinct")} of the campaign's.`;
    },
  };
  const census = CENSUS_FILES.map((file, index): Download => {
    const name = basename(file.path);
    const step = `Downloading the ${file.title} (${index + 1} of ${CENSUS_FILES.length})`;
    async function run() {
      if (await hasCensusFile(file, folder)) return `Kept ${name}, which is already here.`;
      const url = new URL(file.path, censusUrl.replace(/\/*$/, "/"));
      await fetchCensusFile(url, folder, patience, (part) => progress(step, part));
      return `Saved ${name}.`;
    }
    return { ...file, name, run };
  });
  return [precincts, ...census];
}

function chosen(downloads: Download[], layers: string[] | undefined): Download[] {
  const known = new Set<string>(downloads.map(({ layer }) => layer));
  const stray = layers?.find((layer) => !known.has(layer));
  if (stray !== undefined) {
    throw new SetupError(`--layer takes one of ${[...known].join(", ")}, not "${stray}".`);
  }
  return downloads.filter(({ layer }) => layers?.includes(layer) ?? true);
}

/** What cannot be read is for `geo load` to report. */
async function layersHeld(path: string): Promise<LayerFile[]> {
  const folder = await folderBundle(path).catch((): Bundle => new Map());
  const held: LayerFile[] = [];
  for (const name of folder.keys()) {
    const found = await layersAt(path, folder, name).catch(() => null);
    held.push(...(found?.files ?? []));
  }
  return held;
}

function failureReport(missing: Download[], total: number): string {
  const layers = new Set(missing.map(({ layer }) => `--layer ${layer}`));
  return [
    `${missing.length} of ${plural(total, "file")} could not be fetched:`,
    ...missing.map(({ title }) => `  the ${title}`),
    `To try those again, repeat the command with ${[...layers].join(" ")}`,
  ].join("\n");
}

export async function geoFetch(request: FetchRequest, patience = PATIENCE): Promise<void> {
  const { folder } = request;
  const downloads = chosen(allDownloads(request, patience), request.layers);
  const held = await layersHeld(folder);
  const missing: Download[] = [];
  let roadFailures = 0;

  for (const download of downloads) {
    const rivals = held.filter((other) => areRivals(other, download));
    // With a second file of one layer, the folder would no longer load.
    const own = rivals.find(({ file }) => file !== join(folder, download.name));
    const isHere = rivals.length > 0;
    if (own) {
      console.log(`Kept ${own.file} for the ${download.title}. Remove it to fetch them.`);
    } else if (roadFailures >= FAILURES_IN_A_ROW && !isHere) {
      missing.push({ ...download, title: `${download.title} (not tried)` });
    } else {
      try {
        console.log(await download.run());
        roadFailures = 0;
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        console.error(error.message);
        missing.push(download);
        if (download.layer === "roads") roadFailures++;
      }
    }
  }

  if (missing.length > 0) throw new SetupError(failureReport(missing, downloads.length));
  console.log(`To put them on the map: porchlight geo load ${folder}`);
}
