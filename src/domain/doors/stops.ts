import { type LonLat, METRES_PER_DEGREE, narrowingAt } from "#domain/geo/geometry.ts";
import { buildingOf, streetOf, unitOf } from "./address-key.ts";
import { type PlacedAddress, spotOf } from "./door.ts";

/** A house, or a building with all its units. */
export type Stop<Door> = {
  street: string;
  number: number;
  /** Its own, or that of the nearest number on its street that has one. */
  spot: LonLat | null;
  doors: Door[];
};

export function isLocated<Door>(stop: Stop<Door>): stop is Stop<Door> & { spot: LonLat } {
  return stop.spot !== null;
}

/** Unit 2 before unit 10. */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

function borrowSpots<Door>(street: Array<Stop<Door>>): Array<Stop<Door>> {
  const located = street.filter(({ spot }) => spot);
  if (located.length === 0) return street;
  return street.map((stop) => {
    if (stop.spot) return stop;
    const gap = ({ number }: Stop<Door>) => Math.abs(number - stop.number);
    return { ...stop, spot: located.reduce((a, b) => (gap(b) < gap(a) ? b : a)).spot };
  });
}

/** By street and number. */
export function groupIntoStops<Door extends PlacedAddress>(doors: Door[]): Array<Stop<Door>> {
  const stops = groupBy(doors, buildingOf).map((units) => {
    const first = units[0] as Door;
    return {
      street: streetOf(first),
      number: Number(/\d+/.exec(first.house_number)?.[0] ?? 0),
      spot: units.map(spotOf).find(Boolean) ?? null,
      doors: units.sort((a, b) => naturally(unitOf(a), unitOf(b))),
    };
  });
  const houseOf = (stop: Stop<Door>) => stop.doors[0]?.house_number ?? "";
  stops.sort(
    (a, b) =>
      naturally(a.street, b.street) || a.number - b.number || naturally(houseOf(a), houseOf(b)),
  );
  return groupBy(stops, ({ street }) => street).flatMap(borrowSpots);
}

/** Taking the earth as flat, which is good across a county. */
export function metresBetween([west, south]: LonLat, [east, north]: LonLat): number {
  const across = (east - west) * narrowingAt((south + north) / 2);
  return Math.hypot(across, north - south) * METRES_PER_DEGREE;
}

export function centreOf(spots: LonLat[]): LonLat {
  const mean = (axis: 0 | 1) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return [mean(0), mean(1)];
}
