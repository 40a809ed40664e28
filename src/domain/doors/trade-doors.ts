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

type Turf = { lots: number[]; doors: number; fromMiddle: Float64Array };

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function startTurf(lots: number[], { costs, doors }: Market): Turf {
  const among = lots.map((from) => Float64Array.from(lots, (to) => costs[from]?.[to] as number));
  const spreads = among.map((row) => row.reduce((total, cost) => total + cost, 0));
  const middle = lots[spreads.indexOf(Math.min(...spreads))] as number;
  return {
    lots: shortestPath(among, lots.length).map((index) => lots[index] as number),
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

  function costOf(turf: Turf): number {
    let [total, previous] = [0, turf.lots[0] as number];
    for (const lot of turf.lots) {
      total += (costs[previous]?.[lot] as number) + pullOn(lot, turf);
      previous = lot;
    }
    return total;
  }

  /** Copies of the turfs near one lot, and the lots taken out of them. */
  function ruin() {
    const near = new Map<number, Turf>();
    const loose: number[] = [];
    const runs = 1 + below(MOST_RUNS);
    for (const lot of neighbors[below(doors.length)] as number[]) {
      const owner = owners[lot] as number;
      if (near.has(owner)) continue;
      const { lots, doors: count, fromMiddle } = turfs[owner] as Turf;
      const turf = { lots: lots.slice(), doors: count, fromMiddle };
      near.set(owner, turf);
      if (near.size > runs) continue;
      const length = 1 + below(Math.min(LONGEST_RUN, lots.length));
      for (const taken of turf.lots.splice(
        Math.max(0, lots.indexOf(lot) - below(length)),
        length,
      )) {
        turf.doors -= doors[taken] as number;
        loose.splice(below(loose.length + 1), 0, taken);
      }
    }
    return { near, loose };
  }

  /** False if no turf has room. */
  function place(lot: number, near: Turf[]): boolean {
    const [row, count] = [costs[lot] as Float64Array, doors[lot] as number];
    let [best, bestSlot, least] = [undefined as Turf | undefined, 0, Infinity];
    for (const turf of near) {
      if (turf.doors + count > sizes[1]) continue;
      const { lots } = turf;
      const pull = pullOn(lot, turf);
      for (let slot = 0; slot <= lots.length; slot++) {
        const before = slot > 0 ? (lots[slot - 1] as number) : -1;
        const after = slot < lots.length ? (lots[slot] as number) : -1;
        let cost = pull;
        if (before >= 0) cost += row[before] as number;
        if (after >= 0) cost += row[after] as number;
        if (before >= 0 && after >= 0) cost -= costs[before]?.[after] as number;
        if (cost < least) [best, bestSlot, least] = [turf, slot, cost];
      }
    }
    if (!best) return false;
    best.lots.splice(bestSlot, 0, lot);
    best.doors += count;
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
