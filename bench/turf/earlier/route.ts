import { type PlacedAddress, spotOf } from "#domain/doors/door.ts";
import { groupIntoStops, metresBetween, type Stop } from "#domain/doors/stops.ts";
import type { Travel } from "#domain/doors/turf.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { shortestPath } from "./shortest-path.ts";
import { walkingOrder } from "./walking-order.ts";

// This folder is how 0.1.0 cut and ordered, in straight lines. It is the baseline, so leave it as it is.

/** Where the usual step from one stop to the next is longer than this, people drive. */
const LONGEST_WALK_METRES = 150;

function drivingOrder<Door>(stops: Array<Stop<Door>>): Array<Stop<Door>> {
  const located = stops.filter(({ spot }) => spot);
  const path = shortestPath(located.map(({ spot }) => spot as LonLat));
  return [...path.flatMap((index) => located[index] ?? []), ...stops.filter(({ spot }) => !spot)];
}

/** A building's units stay together, in natural order. */
export function inRouteOrder<Door extends PlacedAddress>(doors: Door[], travel: Travel): Door[] {
  const order = travel === "driving" ? drivingOrder : walkingOrder;
  return order(groupIntoStops(doors)).flatMap((stop) => stop.doors);
}

function legsOf(doors: PlacedAddress[]): number[] {
  const spots = doors.map(spotOf).filter((spot) => spot !== null);
  return spots.slice(1).map((spot, index) => metresBetween(spots[index] as LonLat, spot));
}

export function likelyTravel(doors: PlacedAddress[]): Travel {
  const legs = legsOf(inRouteOrder(doors, "walking")).filter((leg) => leg > 0);
  const median = legs.sort((a, b) => a - b)[Math.floor(legs.length / 2)] ?? 0;
  return median > LONGEST_WALK_METRES ? "driving" : "walking";
}
