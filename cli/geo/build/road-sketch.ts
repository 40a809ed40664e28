import { fromGeojsonVt } from "@maplibre/vt-pbf";
import simplify from "simplify-js";
import { groupBy } from "#domain/doors/stops.ts";

// Short of the last zoom, a road is neither named nor routed on. A plain line takes half the bytes.

export type TileFeatures = Parameters<typeof fromGeojsonVt>[0][string]["features"];

type Line = Array<[x: number, y: number]>;

/** A tile is drawn from 512 to 1,024 pixels wide. */
const SKETCH_EXTENT = 1024;
const TOLERANCE = 0.7;

function coarsen(line: Line, scale: number): Line {
  const points = line.map(([x, y]) => ({ x: x * scale, y: y * scale }));
  return simplify(points, TOLERANCE, true).map(({ x, y }) => [Math.round(x), Math.round(y)]);
}

/** A tile's layer of roads, with one feature for each class. Tiles' layers can be laid end to end. */
export function sketchRoads(roads: TileFeatures, extent: number): Uint8Array {
  const features = groupBy(roads, ({ tags }) => String(tags?.class)).map((alike) => {
    const lines = alike.flatMap(({ geometry }) => geometry as Line[]);
    const coarse = lines.map((line) => coarsen(line, SKETCH_EXTENT / extent));
    return { type: 2 as const, tags: { class: alike[0]?.tags?.class }, geometry: coarse };
  });
  return fromGeojsonVt({ roads: { features } }, { version: 2, extent: SKETCH_EXTENT });
}
