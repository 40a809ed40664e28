import { cutTurfs } from "#domain/doors/cut-turfs.ts";
import { type PlacedAddress, spotOf } from "#domain/doors/door.ts";
import { inRouteOrder, likelyTravel, routeMetres } from "#domain/doors/route.ts";
import { groupIntoStops, metresBetween } from "#domain/doors/stops.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { housesAlong, type Street } from "#operations/demo/sample-households.ts";
import type { Geography } from "../cli/geo/geography.ts";
import { knownRoutes } from "../tests/support/known-routes.ts";
import { atMost, type Benchmark, type Figure } from "./benchmark.ts";
import { readDistrict } from "./geography.ts";

/** The roads that houses stand on. */
function streetsOf({ roads }: Geography): Street[] {
  return roads.flatMap(({ properties: { name, class: kind }, lines }) =>
    name && kind === "street" ? lines.map((line) => ({ name, line })) : [],
  );
}

const DOWNTOWN_AMES: LonLat = [-93.617, 42.032];
const DOORS = 2000;
const SIZE = 50;

async function doorsInAmes(): Promise<PlacedAddress[]> {
  const away = (door: PlacedAddress) => metresBetween(DOWNTOWN_AMES, spotOf(door) as LonLat);
  return housesAlong(streetsOf(await readDistrict()), "Ames")
    .sort((a, b) => away(a) - away(b))
    .slice(0, DOORS);
}

function drivingFigure(): Figure {
  const excesses = knownRoutes(100).map(
    ({ doors, shortest }) => routeMetres(inRouteOrder(doors, "driving")) / shortest - 1,
  );
  const name = `Per cent over the optimum, in the worst of ${excesses.length} driving orders`;
  return atMost(5, name, 100 * Math.max(0, ...excesses));
}

export const turf: Benchmark = async () => {
  const doors = await doorsInAmes();
  const began = performance.now();
  const turfs = cutTurfs(doors, SIZE).map((cut) => inRouteOrder(cut, likelyTravel(cut)));
  const seconds = (performance.now() - began) / 1000;

  const misses = turfs.map(({ length }) => Math.abs(length / SIZE - 1));
  const kilometres = (order: (cut: PlacedAddress[]) => PlacedAddress[]) =>
    turfs.reduce((sum, cut) => sum + routeMetres(order(cut)), 0) / 1000;
  const byAddress = kilometres((cut) => groupIntoStops(cut).flatMap((stop) => stop.doors));
  const beside = `(sorted by address: ${byAddress.toFixed(1)})`;

  return [
    atMost(2, "Seconds to cut and order 2,000 doors", seconds),
    atMost(15, "Per cent that the furthest turf is from the asked size", 100 * Math.max(...misses)),
    atMost(0, "Doors left out", DOORS - new Set(turfs.flat()).size),
    drivingFigure(),
    atMost(
      Math.floor(byAddress),
      `Kilometres to walk Ames's turfs ${beside}`,
      kilometres((cut) => cut),
    ),
  ];
};
