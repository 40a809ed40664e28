import type { PlacedAddress } from "#domain/doors/door.ts";
import { groupBy, metresBetween } from "#domain/doors/stops.ts";
import { type LonLat, METRES_PER_DEGREE, narrowingAt } from "#domain/geo/geometry.ts";

// Made-up houses. The streets may be real, but the numbers are counted off along them.

export type Street = { name: string; line: LonLat[] };

const LOT_METRES = 28;
const SETBACK_METRES = 18;
const NUMBERS_IN_A_LOT = 16;
const BLOCK_METRES = 140;

export const MADE_UP_STREETS = [
  "Aster",
  "Bluestem",
  "Coneflower",
  "Dropseed",
  "Elderberry",
  "Foxglove",
].map((plant) => `${plant} St`);

function moved([longitude, latitude]: LonLat, east: number, north: number): LonLat {
  return [
    longitude + east / METRES_PER_DEGREE / narrowingAt(latitude),
    latitude + north / METRES_PER_DEGREE,
  ];
}

/** Where the households stand until real streets are loaded. */
export function madeUpStreets(centre: LonLat): Street[] {
  const reach = (MADE_UP_STREETS.length * BLOCK_METRES) / 2;
  return MADE_UP_STREETS.map((name, index) => {
    const north = index * BLOCK_METRES - reach;
    return {
      name,
      line: [moved(centre, -reach, north), moved(centre, reach, north)],
    };
  });
}

/** Each lot's two houses, which face each other across the street. */
function* lotsAlong(line: LonLat[]): Generator<LonLat[]> {
  let ahead = LOT_METRES;
  for (const [index, to] of line.slice(1).entries()) {
    const from = line[index] as LonLat;
    const length = metresBetween(from, to);
    const east = ((to[0] - from[0]) * narrowingAt(from[1]) * METRES_PER_DEGREE) / length;
    const north = ((to[1] - from[1]) * METRES_PER_DEGREE) / length;
    for (; ahead < length; ahead += LOT_METRES) {
      yield [SETBACK_METRES, -SETBACK_METRES].map((back) =>
        moved(from, ahead * east - back * north, ahead * north + back * east),
      );
    }
    ahead -= length;
  }
}

const northEastOf = ([longitude, latitude]: LonLat = [0, 0]) => longitude + latitude;

/** Numbers rise to the north and the east, with the even ones on the left. */
export function housesAlong(streets: Street[], city: string): PlacedAddress[] {
  return groupBy(streets, ({ name }) => name).flatMap((parts) =>
    parts
      .map(({ line }) =>
        northEastOf(line[0]) > northEastOf(line.at(-1)) ? line.toReversed() : line,
      )
      .sort((a, b) => northEastOf(a[0]) - northEastOf(b[0]))
      .flatMap((line) => [...lotsAlong(line)])
      .flatMap((pair, lot) =>
        pair.map(([longitude, latitude], side) => ({
          house_number: String(100 + lot * NUMBERS_IN_A_LOT + side),
          street: parts[0]?.name ?? "",
          unit: "",
          city,
          zip_code: "",
          longitude,
          latitude,
        })),
      ),
  );
}
