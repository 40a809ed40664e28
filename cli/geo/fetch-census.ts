import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { SetupError } from "#operations/setup-error.ts";
import { atlasCounties } from "./atlas.ts";
import type { CensusFile } from "./census-files.ts";
import { toDistricts, toPlaces, toZipAreas } from "./read/areas.ts";
import { zipBundle } from "./read/bundle.ts";
import { type LayerFile, layersInBundle } from "./read/layer-files.ts";
import { readRoads } from "./read/roads.ts";
import { refuseOversize } from "./read/size-limit.ts";
import { replaceFiles } from "./replace-files.ts";
import { type Attempt, failure, httpFailure, type Patience, withRetries } from "./retry.ts";

type OnPart = (part?: number) => void;

async function contentsOf(source: LayerFile): Promise<unknown[]> {
  const counties = atlasCounties.filter(({ fips }) => !source.county || fips === source.county);
  if (source.layer === "roads") return readRoads(source, counties);
  if (source.layer === "places") return toPlaces(await source.read(), counties);
  if (source.layer === "zip-codes") return toZipAreas(await source.read(), counties);
  return toDistricts(await source.read(), counties);
}

/** Reads it as `geo load` will. Answers with what is wrong, or null. */
async function faultIn(name: string, bytes: Uint8Array): Promise<string | null> {
  try {
    const { files } = layersInBundle(name, await zipBundle(name, bytes));
    const contents = await Promise.all(files.map(contentsOf));
    return contents.flat().length > 0 ? null : `${name} has nothing in the campaign's counties.`;
  } catch (error) {
    if (error instanceof SetupError) return error.message;
    throw error;
  }
}

/** A large file may take any time on a slow line, so only a silence is timed. */
async function download(url: URL, timeoutMs: number, onPart: OnPart): Promise<Attempt<Buffer>> {
  const request = new AbortController();
  const silence = setTimeout(() => request.abort(new DOMException("", "TimeoutError")), timeoutMs);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) return await httpFailure(response);
    const name = basename(url.pathname);
    const expected = Number(response.headers.get("content-length"));
    refuseOversize(name, expected);

    const pieces: Uint8Array[] = [];
    let received = 0;
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      silence.refresh();
      pieces.push(piece.value);
      received += piece.value.length;
      refuseOversize(name, received);
      if (received <= expected) onPart(received / expected);
    }
    return { value: Buffer.concat(pieces) };
  } finally {
    clearTimeout(silence);
    request.abort();
  }
}

/** A year's file does not change, so one that is here and would load is not fetched again. */
export async function hasCensusFile({ path }: CensusFile, folder: string): Promise<boolean> {
  const bytes = await readFile(join(folder, basename(path))).catch(() => null);
  return bytes !== null && (await faultIn(basename(path), bytes)) === null;
}

export async function fetchCensusFile(
  url: URL,
  folder: string,
  { timeoutMs, pausesMs }: Patience,
  onPart: OnPart,
): Promise<void> {
  const name = basename(url.pathname);
  const bytes = await withRetries(url, pausesMs, async () => {
    onPart();
    const outcome = await download(url, timeoutMs, onPart);
    if (!("value" in outcome)) return outcome;
    // A firewall's refusal is a web page with a 200, and may pass.
    const fault = await faultIn(name, outcome.value);
    return fault ? failure(fault.replace(/\.( Download it again\.)?$/, "")) : outcome;
  });
  await replaceFiles(folder, { [name]: bytes });
}
