import FlatQueue from "flatqueue";
import type { Travel } from "#domain/doors/turf.ts";
import type { Curb } from "./curbs.ts";
import { type Island, islandsOf, type Junction, type Link, type Network } from "./network.ts";
import type { Point } from "./road.ts";

/** Crossing a highway or a main road on foot is as bad as this much more walking. */
export const BUSY_CROSSING_METRES = 300;

/** The points of a link from `start` metres along it to `end`, less the two ends. */
function bendsBetween({ pieces }: Link, start: number, end: number): Point[] {
  const [low, high] = [Math.min(start, end), Math.max(start, end)];
  const bends = pieces.filter(({ along }) => along > low && along < high).map(({ from }) => from);
  return start <= end ? bends : bends.reverse();
}

const alongAt = (link: Link, end: Junction) => (end === link.from ? 0 : link.metres);

function pointOf({ pieces, from }: Link, end: Junction): Point {
  return (end === from ? pieces[0]?.from : pieces.at(-1)?.to) as Point;
}

/** Dijkstra's search, for one way of travelling. Costs are metres, with crossings added on foot. */
export class Router {
  readonly #travel: Travel;
  readonly #islands: Island[];
  readonly #queue = new FlatQueue<Junction>();
  // By junction id. Each holds only where `#reachedIn` has the number of the current search.
  readonly #costs: Float64Array;
  readonly #cameBy: Array<Link | null>;
  readonly #reachedIn: Uint32Array;
  readonly #settledIn: Uint32Array;
  #search = 0;

  constructor(network: Network, travel: Travel) {
    const { length } = network.junctions;
    this.#travel = travel;
    this.#islands = islandsOf(network, (link) => link[travel]);
    this.#costs = new Float64Array(length);
    this.#cameBy = new Array(length).fill(null);
    this.#reachedIn = new Uint32Array(length);
    this.#settledIn = new Uint32Array(length);
  }

  /** Half of a crossing is paid on reaching a busy road, and half on leaving it. */
  #toll(link: Link, end: Junction): number {
    return this.#travel === "walking" && end.isBusy && !link.isBusy ? BUSY_CROSSING_METRES / 2 : 0;
  }

  #reach(junction: Junction, cost: number, by: Link | null): void {
    const { id } = junction;
    if (this.#reachedIn[id] === this.#search && (this.#costs[id] as number) <= cost) return;
    this.#reachedIn[id] = this.#search;
    this.#costs[id] = cost;
    this.#cameBy[id] = by;
    this.#queue.push(junction, cost);
  }

  #startFrom({ link, along }: Curb): void {
    this.#search++;
    this.#queue.clear();
    this.#reach(link.from, along + this.#toll(link, link.from), null);
    this.#reach(link.to, link.metres - along + this.#toll(link, link.to), null);
  }

  /** Goes on with the search only as far as it must. */
  #costOf({ id }: Junction): number {
    while (this.#settledIn[id] !== this.#search) {
      const here = this.#queue.pop() as Junction;
      if (this.#settledIn[here.id] === this.#search) continue;
      this.#settledIn[here.id] = this.#search;
      const cost = this.#costs[here.id] as number;
      for (const link of here.links) {
        if (!link[this.#travel]) continue;
        const next = link.from === here ? link.to : link.from;
        this.#reach(
          next,
          cost + link.metres + this.#toll(link, here) + this.#toll(link, next),
          link,
        );
      }
    }
    return this.#costs[id] as number;
  }

  #isJoined(one: Curb, other: Curb): boolean {
    return this.#islands[one.link.from.id] === this.#islands[other.link.from.id];
  }

  #costByStart({ link, along }: Curb): number {
    return this.#costOf(link.from) + this.#toll(link, link.from) + along;
  }

  #costByEnd({ link, along }: Curb): number {
    return this.#costOf(link.to) + this.#toll(link, link.to) + link.metres - along;
  }

  #costTo(start: Curb, end: Curb): number {
    const direct = start.link === end.link ? Math.abs(start.along - end.along) : Infinity;
    if (direct <= end.link.metres / 2) return direct;
    return Math.min(direct, this.#costByStart(end), this.#costByEnd(end));
  }

  /** Infinity where no road leads. What it returns is good until the next call. */
  costsFrom(start: Curb): (end: Curb) => number {
    this.#startFrom(start);
    return (end) => (this.#isJoined(start, end) ? this.#costTo(start, end) : Infinity);
  }

  /** Null where no road leads. */
  wayBetween(start: Curb, end: Curb): Point[] | null {
    const cost = this.costsFrom(start)(end);
    if (cost === Infinity) return null;
    if (start.link === end.link && cost === Math.abs(start.along - end.along)) {
      return [start.point, ...bendsBetween(end.link, start.along, end.along), end.point];
    }

    // Gathered from the end back to the start.
    const isByStart = this.#costByStart(end) <= this.#costByEnd(end);
    let here = isByStart ? end.link.from : end.link.to;
    const way = [end.point, ...bendsBetween(end.link, end.along, isByStart ? 0 : end.link.metres)];
    for (let link = this.#cameBy[here.id]; link; link = this.#cameBy[here.id]) {
      const before: Junction = link.from === here ? link.to : link.from;
      way.push(pointOf(link, here));
      way.push(...bendsBetween(link, alongAt(link, here), alongAt(link, before)));
      here = before;
    }
    const { link, along } = start;
    const nearerEnd = along < link.metres / 2 ? 0 : link.metres;
    const exit = link.from === link.to ? nearerEnd : alongAt(link, here);
    way.push(pointOf(link, here), ...bendsBetween(link, exit, along), start.point);
    return way.reverse();
  }
}
