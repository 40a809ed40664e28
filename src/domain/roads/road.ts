import type { TileLayers } from "#domain/geo/district-map.ts";
import { type LonLat, METRES_PER_DEGREE, narrowingAt } from "#domain/geo/geometry.ts";

export type RoadLine = TileLayers["roads"] & { line: LonLat[] };

/** Metres east and north of somewhere near. */
export type Point = { x: number; y: number };

export type Plane = { pointAt(spot: LonLat): Point; spotAt(point: Point): LonLat };

export function planeAround([longitude, latitude]: LonLat): Plane {
  const across = METRES_PER_DEGREE * narrowingAt(latitude);
  return {
    pointAt: ([east, north]) => ({
      x: (east - longitude) * across,
      y: (north - latitude) * METRES_PER_DEGREE,
    }),
    spotAt: ({ x, y }) => [longitude + x / across, latitude + y / METRES_PER_DEGREE],
  };
}

export function gapBetween(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** The point between `from` and `to` that is nearest to `point`. */
export function footOf(point: Point, from: Point, to: Point): Point {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const reach = (point.x - from.x) * east + (point.y - from.y) * north;
  const share = Math.max(0, Math.min(1, reach / (east * east + north * north) || 0));
  return { x: from.x + share * east, y: from.y + share * north };
}
