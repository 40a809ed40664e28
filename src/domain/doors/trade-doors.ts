import { newDice } from "./dice.ts";
import { type Costs, neighborsIn } from "./distance.ts";
import { shortestPath } from "./shortest-path.ts";

// Neighboring turfs trade lots until their routes are short. Each round takes a few runs of lots out
// of nearby routes and puts each lot back where it costs least. Early on, a round that does a little
// harm is kept too. This is ruin and recreate, with simulated annealing.

export type Sizes = [least: number, most: number];

export type Market = {
  /** The lots of each turf, as indexes of `costs` and `doors`. */
  turfs: number[][];
  costs: Costs;
  /** How many doors each lot has. */
  doors: number[];
  sizes: Sizes;
};

const NEIGHBORS = 30;
const MOST_RUNS = 3;
const LONGEST_RUN = 10;

/** What a turf's mean distance from its middle counts for, beside its route. It keeps turfs round. */
const PULL = 0.5;

/** The harm that is often accepted, as a share of the mean leg, in the first round and the last. */
const HEAT = { first: 1, last: 0.03 };

/** `legs` has the cost of reaching each lot from the one before, with a 0 at each end of the route. */
type Turf = {
  lots: number[];
  legs: number[];
  doors: number;
  pull: number;
  fromMiddle: Float64Array;
};

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const costOf = ({ legs, pull }: Turf) => sum(legs) + pull;

function legTo(slot: number, lots: number[], costs: Costs): number {
  if (slot === 0 || slot >= lots.length) return 0;
  return costs[lots[slot - 1] as number]?.[lots[slot] as number] as number;
}

function startTurf(lots: number[], { costs, doors }: Market): Turf {
  const among = lots.map((from) => Float64Array.from(lots, (to) => costs[from]?.[to] as number));
  const spreads = among.map((row) => row.reduce((total, cost) => total + cost, 0));
  const middle = lots[spreads.indexOf(Math.min(...spreads))] as number;
  const route = shortestPath(among, lots.length).map((index) => lots[index] as number);
  return {
    lots: route,
    legs: [...route.map((_, slot) => legTo(slot, route, costs)), 0],
    pull: 0,
    doors: sum(lots.map((lot) => doors[lot] as number)),
    fromMiddle: costs[middle] as Float64Array,
  };
}

/** Every turf stays within `sizes`. The same market gives the same turfs. */
export function tradeDoors(market: Market, rounds: number): number[][] {
  const { costs, doors, sizes } = market;
  const turfs = market.turfs.map((lots) => startTurf(lots, market));
  const neighbors = neighborsIn(costs, NEIGHBORS).map((near, lot) => [lot, ...near]);
  const owners: number[] = [];
  for (const [index, { lots }] of turfs.entries()) for (const lot of lots) owners[lot] = index;
  const roll = newDice();
  const below = (limit: number) => Math.floor(roll() * limit);
  const pullOnDoor = (PULL * turfs.length) / sum(doors);
  const pullOn = (lot: number, { fromMiddle }: Turf) =>
    pullOnDoor * (doors[lot] as number) * (fromMiddle[lot] as number);
  for (const turf of turfs) turf.pull = sum(turf.lots.map((lot) => pullOn(lot, turf)));

  /** Copies of the turfs near one lot, and the lots taken out of them. */
  function ruin() {
    const near = new Map<number, Turf>();
    const loose: number[] = [];
    const runs = 1 + below(MOST_RUNS);
    for (const lot of neighbors[below(doors.length)] as number[]) {
      const owner = owners[lot] as number;
      if (near.has(owner)) continue;
      const { lots, legs, doors: count, pull, fromMiddle } = turfs[owner] as Turf;
      const turf = { lots: lots.slice(), legs: legs.slice(), pull, doors: count, fromMiddle };
      near.set(owner, turf);
      if (near.size > runs) continue;
      const length = 1 + below(Math.min(LONGEST_RUN, lots.length));
      const start = Math.max(0, lots.indexOf(lot) - below(length));
      const run = turf.lots.splice(start, length);
      turf.legs.splice(start, run.length + 1, legTo(start, turf.lots, costs));
      for (const taken of run) {
        turf.doors -= doors[taken] as number;
        turf.pull -= pullOn(taken, turf);
        loose.splice(below(loose.length + 1), 0, taken);
      }
    }
    return { near, loose };
  }

  /** False if no turf has room. Most of a cut's time is spent here, so the loop makes no objects. */
  function place(lot: number, near: Turf[]): boolean {
    const row = costs[lot] as Float64Array;
    const count = doors[lot] as number;
    let best: Turf | undefined;
    let bestSlot = 0;
    let least = Infinity;
    for (const turf of near) {
      const pull = pullOn(lot, turf);
      if (turf.doors + count > sizes[1] || pull >= least) continue;
      const { lots, legs } = turf;
      let toBefore = 0;
      for (let slot = 0; slot <= lots.length; slot++) {
        const toAfter = slot < lots.length ? (row[lots[slot] as number] as number) : 0;
        const cost = pull + toBefore + toAfter - (legs[slot] as number);
        toBefore = toAfter;
        if (cost >= least) continue;
        best = turf;
        bestSlot = slot;
        least = cost;
      }
    }
    if (!best) return false;
    const { lots, legs } = best;
    lots.splice(bestSlot, 0, lot);
    legs.splice(bestSlot, 1, legTo(bestSlot, lots, costs), legTo(bestSlot + 1, lots, costs));
    best.doors += count;
    best.pull += pullOn(lot, best);
    return true;
  }

  const meanLeg = sum(turfs.map(costOf)) / doors.length;
  let [change, leastChange, best] = [0, 0, turfs.slice()];
  for (let round = 0; round < rounds; round++) {
    const { near, loose } = ruin();
    const tried = [...near.values()];
    if (!loose.every((lot) => place(lot, tried))) continue;
    if (tried.some((turf) => turf.doors < sizes[0])) continue;

    let harm = 0;
    for (const [index, turf] of near) harm += costOf(turf) - costOf(turfs[index] as Turf);
    const heat = meanLeg * HEAT.first * (HEAT.last / HEAT.first) ** (round / rounds);
    if (harm >= -heat * Math.log(1 - roll())) continue;

    for (const [index, turf] of near) {
      turfs[index] = turf;
      for (const lot of turf.lots) owners[lot] = index;
    }
    change += harm;
    if (change < leastChange) [leastChange, best] = [change, turfs.slice()];
  }
  return best.map(({ lots }) => lots);
}
