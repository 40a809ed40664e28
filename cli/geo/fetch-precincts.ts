import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { campaign } from "#campaign/campaign.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { downloadLayer } from "./arcgis-layer.ts";
import { printProgress } from "./progress.ts";
import { readFeatures } from "./read/feature-file.ts";
import { toPrecincts } from "./read/precincts.ts";
import type { Mapping, SourceNote } from "./read/source-note.ts";
import { replaceFiles } from "./replace-files.ts";
import type { Patience } from "./retry.ts";

export const PRECINCTS_FILE = "precincts.geojson";

/** A download that would not load stays in the temporary folder, where its message names it. */
async function countLoadable(download: string, mapping: Mapping): Promise<number> {
  const aside = await mkdtemp(join(tmpdir(), "porchlight-download-"));
  const file = join(aside, PRECINCTS_FILE);
  await writeFile(file, download);
  const { length } = toPrecincts(file, await readFeatures(file), mapping);
  await rm(aside, { recursive: true });
  return length;
}

/** Answers with the number of precincts in the campaign's counties. */
export async function fetchPrecincts(
  url: string,
  folder: string,
  given: SourceNote,
  patience: Patience,
): Promise<number> {
  const download = JSON.stringify(await downloadLayer(url, patience, printProgress()));
  const count = await countLoadable(download, given.map ?? {});

  const official = campaign.precinctLayer;
  const note: SourceNote = {
    source: given.source || (url === official.url ? official.publisher : new URL(url).hostname),
    vintage: given.vintage || `downloaded ${formatDate(Date.now())}`,
    map: given.map,
  };
  await replaceFiles(folder, {
    [PRECINCTS_FILE]: download,
    "source.json": `${JSON.stringify(note, null, 2)}\n`,
  });
  return count;
}
