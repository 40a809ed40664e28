import type { LonLat } from "#domain/geo/geometry.ts";
import { metresBetween } from "./stops.ts";
import type { Travel } from "./turf.ts";

/** A stop that has a position. */
export type Site = {
  street: string;
  number: number;
  spot: LonLat;
  doors: Array<{ street: string }>;
};

/** All that cutting and ordering know of the ground. */
export type Distance = {
  /** From any site to each of these, in metres or what is as bad as metres. */
  costsTo(ends: Site[]): (start: Site) => Float64Array;
  /** The same for sites that have no junction, and no highway, between them. */
  stretchOf(site: Site): string;
  isOnRoad(site: Site): boolean;
  wayBetween(start: Site, end: Site): LonLat[];
};

export type Distances = Record<Travel, Distance>;

export const STRAIGHT_LINE: Distance = {
  costsTo: (ends) => (start) =>
    Float64Array.from(ends, ({ spot }) => metresBetween(start.spot, spot)),
  stretchOf: () => "",
  isOnRoad: () => false,
  wayBetween: (start, end) => [start.spot, end.spot],
};

export const STRAIGHT: Distances = { walking: STRAIGHT_LINE, driving: STRAIGHT_LINE };

/** Between each two of some sites, by their indexes. */
export type Costs = Float64Array[];

export function costsAmong(sites: Site[], distance: Distance): Costs {
  const costsFrom = distance.costsTo(sites);
  const costs = sites.map((site) => costsFrom(site));
  // Rounding can differ with the direction, and a search would chase the difference forever.
  for (const [from, row] of costs.entries()) {
    for (let to = 0; to < from; to++) row[to] = costs[to]?.[from] as number;
  }
  return costs;
}

/** For each site, the `count` others that cost least to reach, nearest first. */
export function neighborsIn(costs: Costs, count: number): number[][] {
  return costs.map((row, from) => {
    const nearest: number[] = [];
    for (let to = 0; to < row.length; to++) {
      if (to === from) continue;
      let slot = nearest.length;
      while (slot > 0 && (row[nearest[slot - 1] as number] as number) > (row[to] as number)) slot--;
      if (slot < count) nearest.splice(slot, 0, to);
      if (nearest.length > count) nearest.pop();
    }
    return nearest;
  });
}
