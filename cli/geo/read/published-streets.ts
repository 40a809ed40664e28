import { VectorTile } from "@mapbox/vector-tile";
import { PbfReader } from "pbf";
import type { PMTiles } from "pmtiles";
import type { Bounds, LonLat } from "#domain/geo/geometry.ts";
import { readTilesAround, roadsOn } from "#domain/roads/road-tiles.ts";
import type { StreetMap } from "#operations/demo/move-onto-streets.ts";
import type { Street } from "#operations/demo/sample-households.ts";
import { addressesWithin } from "../build/archive.ts";
import { openArchive } from "./open-archive.ts";

function streetsOn(tile: ArrayBuffer, { x, y, z }: Record<"x" | "y" | "z", number>): Street[] {
  const { roads } = new VectorTile(new PbfReader(tile)).layers;
  if (!roads) return [];
  return Array.from({ length: roads.length }, (_, index) => roads.feature(index)).flatMap(
    (road) => {
      const { name, class: kind } = road.properties;
      if (!name || kind !== "street") return [];
      const { geometry } = road.toGeoJSON(x, y, z);
      if (geometry.type !== "LineString" && geometry.type !== "MultiLineString") return [];
      const lines = geometry.type === "LineString" ? [geometry.coordinates] : geometry.coordinates;
      return lines.map((line) => ({ name: String(name), line: line as LonLat[] }));
    },
  );
}

/** The roads that houses stand on, in a district's archive. One list for each tile, since tiles overlap. */
async function streetsWithin(archive: PMTiles, bounds: Bounds): Promise<Street[][]> {
  const { maxZoom } = await archive.getHeader();
  const addresses = addressesWithin(bounds, maxZoom).filter(({ z }) => z === maxZoom);
  return Promise.all(
    addresses.map(async (address) => {
      const tile = await archive.getZxy(address.z, address.x, address.y);
      return tile ? streetsOn(tile.data, address) : [];
    }),
  );
}

export function streetMapOf(bytes: Uint8Array): StreetMap {
  const archive = openArchive(bytes);
  return {
    streetsWithin: (bounds) => streetsWithin(archive, bounds),
    roadsAround: async (spots) => (await readTilesAround(archive, spots)).flatMap(roadsOn),
  };
}
