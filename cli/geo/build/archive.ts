import { GeoJSONVT } from "@maplibre/geojson-vt";
import { fromGeojsonVt } from "@maplibre/vt-pbf";
import type { TileLayers } from "#domain/geo/district-map.ts";
import type { Bounds } from "#domain/geo/geometry.ts";
import { tileAt } from "#domain/roads/road-tiles.ts";
import { boundsAround } from "../bounds.ts";
import type { Geography } from "../geography.ts";
import type { Progress } from "../progress.ts";
import { type Tile, writePmtiles } from "./pmtiles-writer.ts";
import { sketchRoads, type TileFeatures } from "./road-sketch.ts";
import { toLayers } from "./tile-layers.ts";

const MIN_ZOOM = 4;

/** The finest grid that MapLibre keeps. At zoom 12 a step is 0.9 m, so no deeper zoom is needed. */
const EXTENT = 8192;
const MAX_ZOOM = 12;
const SAMPLE_MAX_ZOOM = 9;

const FIRST_ZOOM_OF_ROADS: Record<string, number> = { highway: MIN_ZOOM, main: 7, street: 11 };

const FIELDS: { [Name in keyof TileLayers]: Record<keyof TileLayers[Name], string> } = {
  precincts: { pctid_txt: "String" },
  counties: {},
  towns: {},
  roads: { name: "String", class: "String", only: "String" },
  labels: { name: "String", kind: "String", rank: "Number" },
};

type Address = Omit<Tile, "bytes">;

export function addressesWithin([west, south, east, north]: Bounds, maxZoom: number): Address[] {
  const addresses: Address[] = [];
  for (let z = MIN_ZOOM; z <= maxZoom; z++) {
    const [first, last] = [tileAt([west, north], z), tileAt([east, south], z)];
    for (let x = first.x; x <= last.x; x++) {
      for (let y = first.y; y <= last.y; y++) addresses.push({ z, x, y });
    }
  }
  return addresses;
}

/** Empty where there is nothing to draw. */
function encodeTile(indexes: Map<string, GeoJSONVT>, { z, x, y }: Address): Uint8Array {
  const layers: Record<string, { features: TileFeatures }> = {};
  for (const [name, index] of indexes) {
    const features = (index.getTile(z, x, y)?.features ?? []).filter(
      ({ tags }) => z >= (FIRST_ZOOM_OF_ROADS[tags?.class] ?? MIN_ZOOM),
    );
    if (features.length > 0) layers[name] = { features };
  }
  const { roads, ...others } = layers;
  const options = { version: 2, extent: EXTENT };
  if (!roads || z === MAX_ZOOM) return fromGeojsonVt(layers, options);
  return Buffer.concat([fromGeojsonVt(others, options), sketchRoads(roads.features, EXTENT)]);
}

/** The same geography gives the same bytes. Nothing is simplified or left out at the last zoom. */
export function buildArchive(geography: Geography, progress: Progress): Uint8Array {
  const { precincts, counties, source, vintage, isSample } = geography;
  const maxZoom = isSample ? SAMPLE_MAX_ZOOM : MAX_ZOOM;
  const options = { maxZoom, extent: EXTENT, buffer: EXTENT / 64, tolerance: 4 };
  const indexes = new Map<string, GeoJSONVT>();
  for (const [name, features] of Object.entries(toLayers(geography))) {
    indexes.set(name, new GeoJSONVT({ type: "FeatureCollection", features }, options));
  }

  const bounds = boundsAround([...precincts, ...counties]);
  const tiles = addressesWithin(bounds, maxZoom).flatMap((address, index, { length }) => {
    progress("Cutting tiles", (index + 1) / length);
    const bytes = encodeTile(indexes, address);
    return bytes.length > 0 ? [{ ...address, bytes }] : [];
  });

  const metadata = {
    description: `${source}, ${vintage}`,
    vector_layers: Object.entries(FIELDS).map(([id, fields]) => ({ id, fields })),
  };
  return writePmtiles(tiles, { bounds, minZoom: MIN_ZOOM, maxZoom, metadata });
}
