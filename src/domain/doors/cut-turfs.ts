import { costsAmong, type Distance, type Site, STRAIGHT_LINE } from "./distance.ts";
import type { PlacedAddress } from "./door.ts";
import { halveDoors, type Placed } from "./halve-doors.ts";
import { groupBy, groupIntoStops, type Stop } from "./stops.ts";
import { type Sizes, tradeDoors } from "./trade-doors.ts";

// The doors are halved again and again into turfs of the right size, and then neighbors trade doors.

const SIZE_TOLERANCE = 0.15;

/** Far from any real door, in degrees, and the step from one stop to the next there. */
const OFF_THE_MAP = { longitude: 1000, step: 0.0002 };

/** Trading needs the cost between each two lots, so it is done among this many at most. */
const LARGEST_MARKET = 600;

/** A turf is traded in about this many lots or more. */
const LOTS_IN_A_TURF = 10;

/** The second bounds the time that a large cut takes. */
const ROUNDS = { forEachLot: 150, inAll: 80_000 };

type PlacedDoor<Door> = Placed & { door: Door };

/** Streets with no position are laid in a row by name, and so are cut by street and number. */
function toSite<Door>(stop: Stop<Door>, index: number): Stop<Door> & Pick<Site, "spot"> {
  return { ...stop, spot: stop.spot ?? [OFF_THE_MAP.longitude + index * OFF_THE_MAP.step, 0] };
}

function place<Door extends PlacedAddress>(doors: Door[], distance: Distance) {
  const blockOf = (site: Site) =>
    `${site.street} ${Math.floor(site.number / 100)} ${distance.stretchOf(site)}`;
  return groupBy(groupIntoStops(doors).map(toSite), blockOf).flatMap((stops) => {
    const block = stops[stops.length >> 1] as Site;
    return stops.flatMap((stop) => stop.doors.map((door) => ({ door, stop, block })));
  });
}

/** Runs of doors on one block, which change turf together. A building is never parted. */
function lotsOf<Door extends Placed>(turf: Door[], largest: number): Door[][] {
  const lots: Door[][] = [];
  for (const door of turf) {
    const lot = lots.at(-1) ?? [];
    const last = lot.at(-1);
    const fits = last?.stop === door.stop || (last?.block === door.block && lot.length < largest);
    if (fits) lot.push(door);
    else lots.push([door]);
  }
  return lots;
}

export function countTurfs(doors: number, size: number): number {
  if (doors === 0) return 0;
  const miss = (count: number) => Math.abs(doors / count - size);
  const fewer = Math.max(1, Math.floor(doors / size));
  return miss(fewer + 1) < miss(fewer) ? fewer + 1 : fewer;
}

/** Every door is in one turf, and each is within 15% of `size` unless no number of turfs could be. */
export function cutTurfs<Door extends PlacedAddress>(
  doors: Door[],
  size: number,
  distance: Distance = STRAIGHT_LINE,
  onProgress: (share: number) => void = () => {},
): Door[][] {
  const count = countTurfs(doors.length, size);
  if (count < 2) return count === 0 ? [] : [doors];
  const mean = doors.length / count;
  const sizes: Sizes = [
    Math.min(Math.floor(mean), Math.ceil(size * (1 - SIZE_TOLERANCE))),
    Math.max(Math.ceil(mean), Math.floor(size * (1 + SIZE_TOLERANCE))),
  ];
  type Lot = Array<PlacedDoor<Door>>;
  /** Neighboring turfs, each as its lots. */
  type Market = Lot[][];

  function divide(part: Lot, turfs: number): Market[] {
    if (turfs === 1) return [[lotsOf(part, size / LOTS_IN_A_TURF)]];
    const shares: [number, number] = [Math.floor(turfs / 2), Math.ceil(turfs / 2)];
    const markets = halveDoors(part, shares, sizes, distance).flatMap((half, side) =>
      divide(half, shares[side] as number),
    );
    return markets.flat(2).length <= LARGEST_MARKET ? [markets.flat()] : markets;
  }

  const markets = divide(place(doors, distance), count);
  const roundsForLot = Math.min(ROUNDS.forEachLot, ROUNDS.inAll / markets.flat(2).length);
  return markets.flatMap((market, index) => {
    onProgress((index + 1) / (markets.length + 1));
    const lots = market.flat();
    const middles = lots.map((lot) => lot[lot.length >> 1]?.stop as Site);
    const traded = tradeDoors(
      {
        turfs: market.map((turf) => turf.map((lot) => lots.indexOf(lot))),
        costs: costsAmong(middles, distance),
        doors: lots.map(({ length }) => length),
        sizes,
      },
      roundsForLot * lots.length,
    );
    return traded.map((turf) => turf.flatMap((lot) => lots[lot]?.map(({ door }) => door) ?? []));
  });
}
