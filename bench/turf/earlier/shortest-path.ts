import { metresBetween } from "#domain/doors/stops.ts";
import type { LonLat } from "#domain/geo/geometry.ts";

// A path with free ends is a loop through one extra place that is no distance from any other.

type Gap = (from: number | undefined, to: number | undefined) => number;

/** Less than this is rounding, and chasing it would never end. */
const WORTHWHILE_METRES = 0.01;

/** Bounds the restarts, so that a large turf takes no longer than a small one. */
const EFFORT = 150_000;

const MOST_RESTARTS = 40;

function measure(spots: LonLat[]): Gap {
  const count = spots.length;
  const gaps = Float64Array.from({ length: count * count }, (_, index) =>
    metresBetween(spots[Math.floor(index / count)] as LonLat, spots[index % count] as LonLat),
  );
  return (from, to) =>
    from === undefined || to === undefined ? 0 : (gaps[from * count + to] ?? 0);
}

function nearestFirst(count: number, start: number, gap: Gap): number[] {
  const left = new Set(Array(count).keys());
  const path: number[] = [];
  for (let here: number | undefined = start; here !== undefined; ) {
    path.push(here);
    left.delete(here);
    let nearest: number | undefined;
    for (const next of left) {
      if (nearest === undefined || gap(here, next) < gap(here, nearest)) nearest = next;
    }
    here = nearest;
  }
  return path;
}

/** 2-opt: turns round any stretch whose ends join better the other way. */
function untangle(path: number[], gap: Gap): boolean {
  let isShorter = false;
  for (let first = 0; first < path.length; first++) {
    const before = first > 0 ? path[first - 1] : undefined;
    for (let last = first + 1; last < path.length; last++) {
      const [head, tail, after] = [path[first], path[last], path.at(last + 1)];
      const saving = gap(before, head) + gap(tail, after) - gap(before, tail) - gap(head, after);
      if (saving < WORTHWHILE_METRES) continue;
      path.splice(first, 0, ...path.splice(first, last - first + 1).reverse());
      isShorter = true;
    }
  }
  return isShorter;
}

/** Moves any one place to where it costs least. */
function relocate(path: number[], gap: Gap): boolean {
  let isShorter = false;
  for (let from = 0; from < path.length; from++) {
    const [place] = path.splice(from, 1) as [number];
    const detour = (slot: number) => {
      const [before, after] = [slot > 0 ? path[slot - 1] : undefined, path.at(slot)];
      return gap(before, place) + gap(place, after) - gap(before, after);
    };
    let [best, least] = [from, detour(from) - WORTHWHILE_METRES];
    for (let slot = 0; slot <= path.length; slot++) {
      if (detour(slot) < least) [best, least] = [slot, detour(slot)];
    }
    path.splice(best, 0, place);
    isShorter ||= best !== from;
  }
  return isShorter;
}

/** The spots' indexes, in an order that is short in straight lines. The same spots give the same order. */
export function shortestPath(spots: LonLat[]): number[] {
  const gap = measure(spots);
  const restarts = Math.min(spots.length, MOST_RESTARTS, Math.ceil(EFFORT / spots.length ** 2));
  let [best, least] = [[] as number[], Infinity];

  for (let restart = 0; restart < restarts; restart++) {
    const path = nearestFirst(spots.length, Math.floor((restart * spots.length) / restarts), gap);
    while (untangle(path, gap) || relocate(path, gap));
    const metres = path.reduce((sum, place, index) => sum + gap(place, path.at(index + 1)), 0);
    if (metres < least) [best, least] = [path, metres];
  }
  return best;
}
