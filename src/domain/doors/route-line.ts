import simplify from "simplify-js";
import type { LonLat } from "#domain/geo/geometry.ts";
import { planeAround } from "#domain/roads/road.ts";

// A route as it is stored: x, y, x, y…, each a step from the last in whole units of about a metre.

const UNITS_PER_DEGREE = 100_000;

/** The server's limit. */
export const MOST_POINTS_IN_A_LINE = 2000;

const TOLERANCE_METRES = 2;

export function packLine(line: LonLat[]): number[] {
  const plane = planeAround(line[0] ?? [0, 0]);
  let points = line.map(plane.pointAt);
  let tolerance = TOLERANCE_METRES;
  do {
    points = simplify(points, tolerance, true);
    tolerance *= 2;
  } while (points.length > MOST_POINTS_IN_A_LINE);
  const units = points
    .flatMap(plane.spotAt)
    .map((degrees) => Math.round(degrees * UNITS_PER_DEGREE));
  return units.map((value, index) => value - (units[index - 2] ?? 0));
}

export function unpackLine(steps: number[]): LonLat[] {
  const line: LonLat[] = [];
  let [x, y] = [0, 0];
  for (let index = 1; index < steps.length; index += 2) {
    x += steps[index - 1] as number;
    y += steps[index] as number;
    line.push([x / UNITS_PER_DEGREE, y / UNITS_PER_DEGREE]);
  }
  return line;
}
