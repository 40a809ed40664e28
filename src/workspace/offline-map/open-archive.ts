import { PMTiles } from "pmtiles";
import type { MapFile } from "#domain/geo/district-map.ts";
import { readMapFile } from "./offline-map.ts";

/** A new reader each time, because one remembers a read that failed. */
export function openArchive(file: MapFile): PMTiles {
  return new PMTiles({
    getKey: () => file.path,
    getBytes: async (offset, length) => ({ data: await readMapFile(file, offset, length) }),
  });
}
