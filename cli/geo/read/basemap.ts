import { stat } from "node:fs/promises";
import { bytesToHeader, TileType } from "pmtiles";
import type { Bounds } from "#domain/geo/geometry.ts";
import { MEGABYTES_ALLOWED } from "#local/gateway.ts";
import { SetupError } from "#operations/setup-error.ts";
import { HEADER_BYTES, SIGNATURE } from "../build/pmtiles-writer.ts";
import { readBytes } from "./text-file.ts";

const MEGABYTES = MEGABYTES_ALLOWED["/storage/v1"];

export async function readBasemap(file: string): Promise<{ bytes: Uint8Array; bounds: Bounds }> {
  // Asked before it is read: a whole planet's would not fit in memory.
  const size = (await stat(file).catch(() => null))?.size ?? 0;
  if (size > MEGABYTES * 1_000_000) {
    throw new SetupError(
      `${file} is larger than ${MEGABYTES} MB. Extract a smaller area, or fewer zoom levels.`,
    );
  }

  const bytes = await readBytes(file);
  if (size < HEADER_BYTES || !SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))) {
    throw new SetupError(`${file} is not a PMTiles archive of version 3.`);
  }
  const header = bytesToHeader(Uint8Array.from(bytes.subarray(0, HEADER_BYTES)).buffer);
  if (header.tileType !== TileType.Mvt) {
    throw new SetupError(`${file} does not hold vector tiles, as a Protomaps extract does.`);
  }
  if (size < header.tileDataOffset + (header.tileDataLength ?? 0)) {
    throw new SetupError(`${file} was cut short. Download it again.`);
  }
  return { bytes, bounds: [header.minLon, header.minLat, header.maxLon, header.maxLat] };
}
