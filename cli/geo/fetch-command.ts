import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { campaign } from "#campaign/campaign.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { downloadLayer } from "./arcgis-layer.ts";
import { PATIENCE } from "./arcgis-request.ts";
import { printProgress } from "./progress.ts";
import { readPrecincts } from "./read/precincts.ts";
import type { Mapping, SourceNote } from "./read/source-note.ts";

/** A download that would not load stays in the temporary folder, where its message names it. */
async function countLoadable(download: string, mapping: Mapping): Promise<number> {
  const aside = await mkdtemp(join(tmpdir(), "porchlight-download-"));
  const file = join(aside, "precincts.geojson");
  await writeFile(file, download);
  const { length } = await readPrecincts(file, mapping);
  await rm(aside, { recursive: true });
  return length;
}

/** All are written aside before any takes its place, so a full disk spoils none. */
async function replaceFiles(folder: string, contents: Record<string, string>): Promise<void> {
  const files = Object.entries(contents);
  await mkdir(folder, { recursive: true });
  const aside = await mkdtemp(join(folder, ".download-"));
  try {
    for (const [name, content] of files) await writeFile(join(aside, name), content);
    for (const [name] of files) await rename(join(aside, name), join(folder, name));
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
}

export async function geoFetch(
  url: string,
  folder: string,
  given: SourceNote,
  patience = PATIENCE,
): Promise<void> {
  const download = JSON.stringify(await downloadLayer(url, patience, printProgress()));
  const count = await countLoadable(download, given.map ?? {});

  const official = campaign.precinctLayer;
  const note: SourceNote = {
    source: given.source || (url === official.url ? official.publisher : new URL(url).hostname),
    vintage: given.vintage || `downloaded ${formatDate(Date.now())}`,
    map: given.map,
  };
  await replaceFiles(folder, {
    "precincts.geojson": download,
    "source.json": `${JSON.stringify(note, null, 2)}\n`,
  }).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot write to ${folder} (${error.code}).`);
  });

  console.log(`Saved the layer in ${folder}, with ${plural(count, "precinct")} of the campaign's.`);
  console.log(`To put them on the map: porchlight geo load ${folder}`);
}
