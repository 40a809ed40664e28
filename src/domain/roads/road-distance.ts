import { type Distance, type Distances, type Site, STRAIGHT } from "#domain/doors/distance.ts";
import { metresBetween } from "#domain/doors/stops.ts";
import type { Travel } from "#domain/doors/turf.ts";
import { type Curb, curbFinder } from "./curbs.ts";
import { buildNetwork } from "./network.ts";
import { planeAround, type RoadLine } from "./road.ts";
import { BUSY_CROSSING_METRES, Router } from "./router.ts";

/** Crossing a quiet street between two doors, which is why a walk keeps to one side when it can. */
const QUIET_CROSSING_METRES = 15;

/** How much longer than a straight line the way is taken to be where the map has no road. */
const DETOUR = 1.5;

function crossingBetween(one: Site, other: Site, from: Curb, to: Curb): number {
  if ((one.number - other.number) % 2 === 0 || one.street !== other.street) return 0;
  return from.link.isBusy && to.link.isBusy ? BUSY_CROSSING_METRES : QUIET_CROSSING_METRES;
}

/** Distance along these roads. With none, it is in straight lines. */
export function alongRoads(roads: RoadLine[]): Distances {
  const origin = roads[roads.length >> 1]?.line[0];
  if (!origin) return STRAIGHT;
  const plane = planeAround(origin);
  const network = buildNetwork(roads, plane);
  const curbOf = curbFinder(network, plane);

  function distanceBy(travel: Travel): Distance {
    const router = new Router(network, travel);
    return {
      isOnRoad: (site) => curbOf(site) !== null,

      stretchOf(site) {
        const link = curbOf(site)?.link;
        return `${link?.id} ${link?.isBusy && travel === "walking" && site.number % 2}`;
      },

      costsTo(ends) {
        const curbs = ends.map(curbOf);
        return (start) => {
          const from = curbOf(start);
          const costTo = from && router.costsFrom(from);
          const costs = new Float64Array(ends.length);
          for (let index = 0; index < ends.length; index++) {
            const [end, to] = [ends[index] as Site, curbs[index]];
            let cost = costTo && to ? costTo(to) : Infinity;
            if (cost === Infinity) cost = DETOUR * metresBetween(start.spot, end.spot);
            else if (from && to && travel === "walking")
              cost += crossingBetween(start, end, from, to);
            costs[index] = cost;
          }
          return costs;
        };
      },

      wayBetween(start, end) {
        const [from, to] = [curbOf(start), curbOf(end)];
        const way = from && to && router.wayBetween(from, to);
        if (way) return way.map(plane.spotAt);
        return [
          from ? plane.spotAt(from.point) : start.spot,
          to ? plane.spotAt(to.point) : end.spot,
        ];
      },
    };
  }

  return { walking: distanceBy("walking"), driving: distanceBy("driving") };
}
