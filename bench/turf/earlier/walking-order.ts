import { centreOf, groupBy, metresBetween, type Stop } from "#domain/doors/stops.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { shortestPath } from "./shortest-path.ts";

/** Past such a gap between neighbours, the rest of a street is better reached another way. */
const LONGEST_GAP_METRES = 200;

function gapBetween<Door>(from: Stop<Door> | undefined, to: Stop<Door> | undefined): number {
  return from?.spot && to?.spot ? metresBetween(from.spot, to.spot) : 0;
}

function splitAtGaps<Door>(street: Array<Stop<Door>>): Array<Array<Stop<Door>>> {
  let stretch = 0;
  let previous: Stop<Door> | undefined;
  return groupBy(street, (stop) => {
    if (gapBetween(previous, stop) > LONGEST_GAP_METRES) stretch++;
    previous = stop;
    return String(stretch);
  });
}

/** Along one side and back along the other, from each of the four corners. */
function waysToWalk<Door>(stretch: Array<Stop<Door>>): Array<Array<Stop<Door>>> {
  const [near = [], far = []] = groupBy(stretch, ({ number }) => String(number % 2));
  const back = (side: Array<Stop<Door>>) => [...side].reverse();
  return [
    [...near, ...back(far)],
    [...far, ...back(near)],
    [...back(near), ...far],
    [...back(far), ...near],
  ];
}

/** Chooses the corner of each stretch that makes the whole walk shortest. */
function joinStretches<Door>(stretches: Array<Array<Stop<Door>>>): Array<Stop<Door>> {
  let walks = [{ stops: [] as Array<Stop<Door>>, metres: 0 }];
  for (const stretch of stretches) {
    walks = waysToWalk(stretch).map((way) => {
      const own = way.reduce((sum, stop, index) => sum + gapBetween(stop, way[index + 1]), 0);
      const best = walks
        .map(({ stops, metres }) => ({ stops, metres: metres + gapBetween(stops.at(-1), way[0]) }))
        .reduce((a, b) => (b.metres < a.metres ? b : a));
      return { stops: [...best.stops, ...way], metres: best.metres + own };
    });
  }
  return walks.reduce((a, b) => (b.metres < a.metres ? b : a)).stops;
}

/** `stops` come by street and number. Streets that are not on the map come last, by name. */
export function walkingOrder<Door>(stops: Array<Stop<Door>>): Array<Stop<Door>> {
  const stretches = groupBy(stops, ({ street }) => street).flatMap(splitAtGaps);
  const located = stretches.filter(([first]) => first?.spot);
  const centres = located.map((stretch) => centreOf(stretch.map(({ spot }) => spot as LonLat)));
  return joinStretches([
    ...shortestPath(centres).map((index) => located[index] ?? []),
    ...stretches.filter(([first]) => !first?.spot),
  ]);
}
