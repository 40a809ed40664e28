import { costsAmong, type Distances, type Site } from "#domain/doors/distance.ts";
import type { PlacedAddress } from "#domain/doors/door.ts";
import { metresAlong } from "#domain/doors/route.ts";
import { groupIntoStops, isLocated } from "#domain/doors/stops.ts";
import type { TurfPlan } from "#domain/doors/turf-plan.ts";
import { alongRoads } from "#domain/roads/road-distance.ts";
import type { Geography } from "../../cli/geo/geography.ts";
import { leastCost } from "./exact-path.ts";

export type Turf = TurfPlan<PlacedAddress>;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function sitesOf({ doors }: Turf): Site[] {
  return doors.flatMap((door) => groupIntoStops([door]).filter(isLocated));
}

/** One measure for any turfs: from curb to curb along the roads as they were read, not as tiles. */
export class Measure {
  readonly #distances: Distances;

  constructor({ roads }: Geography) {
    this.#distances = alongRoads(
      roads.flatMap(({ properties, lines }) => lines.map((line) => ({ ...properties, line }))),
    );
  }

  kilometres(turfs: Turf[], { isRoundTrip = false } = {}): number {
    const metres = turfs.flatMap((turf) => {
      const sites = sitesOf(turf);
      const { wayBetween } = this.#distances[turf.travel];
      const legs = sites.map((site, at) => metresAlong(wayBetween(sites.at(at - 1) as Site, site)));
      return isRoundTrip ? legs : legs.slice(1);
    });
    return sum(metres) / 1000;
  }

  /** Of a driving route, against the shortest order of the same doors. */
  async percentOverBest(turf: Turf): Promise<number> {
    const costs = costsAmong(sitesOf(turf), this.#distances.driving);
    const driven = sum(costs.map((row, at) => row[at + 1] ?? 0));
    return 100 * (driven / (await leastCost(costs)) - 1);
  }
}

/** How often a route goes from one side of a street to the other. */
export function crossingsIn(turfs: Turf[]): number {
  const crosses = (to: Site, from = to) =>
    from.street === to.street && (from.number - to.number) % 2 !== 0;
  return turfs.map(sitesOf).flatMap((sites) => sites.filter((to, at) => crosses(to, sites[at - 1])))
    .length;
}
