import type { PlacedAddress } from "#domain/doors/door.ts";
import { centreOf, groupBy, groupIntoStops, type Stop } from "#domain/doors/stops.ts";
import { type LonLat, narrowingAt } from "#domain/geo/geometry.ts";

// The doors are halved again and again, each time along the line that leaves the halves most compact.

const SIZE_TOLERANCE = 0.15;

const DIRECTIONS = 8;

/** Far from any real door, in degrees. */
const OFF_THE_MAP = 1000;

/** `x` and `y` are its block's, so that a cut falls between blocks wherever it can. */
type Piece<Door> = { door: Door; x: number; y: number; block: number; stop: Stop<Door> };

type Range = [least: number, most: number];

/** Streets with no position are laid in a row by name, and so are cut by street and number. */
function toPieces<Door extends PlacedAddress>(doors: Door[]): Array<Piece<Door>> {
  const stops = groupIntoStops(doors);
  const narrowing = narrowingAt(stops.find(({ spot }) => spot)?.spot?.[1] ?? 0);
  const blocks = groupBy(stops, ({ street, number }) => `${street} ${Math.floor(number / 100)}`);
  return blocks.flatMap((members, block) => {
    const spots = members.flatMap(({ spot }) => (spot ? [spot] : []));
    const [longitude, y]: LonLat = spots.length ? centreOf(spots) : [OFF_THE_MAP + block, 0];
    const x = longitude * narrowing;
    return members.flatMap((stop) => stop.doors.map((door) => ({ door, x, y, block, stop })));
  });
}

function spreadOf<Door>(pieces: Array<Piece<Door>>): number {
  const [x, y] = centreOf(pieces.map((piece) => [piece.x, piece.y]));
  return pieces.reduce((sum, piece) => sum + (piece.x - x) ** 2 + (piece.y - y) ** 2, 0);
}

/** Between blocks if the sizes allow, or else between buildings, or else through one. */
function bestCut<Door>(row: Array<Piece<Door>>, ideal: number, [least, most]: Range) {
  const harmAt = (cut: number) =>
    Number(row[cut - 1]?.block === row[cut]?.block) + Number(row[cut - 1]?.stop === row[cut]?.stop);
  const cost = (cut: number) => harmAt(cut) * row.length + Math.abs(cut - ideal);
  let cut = least;
  for (let next = least; next <= most; next++) if (cost(next) < cost(cut)) cut = next;
  return { halves: [row.slice(0, cut), row.slice(cut)], splitsBuilding: harmAt(cut) === 2 };
}

function divide<Door>(pieces: Array<Piece<Door>>, count: number, sizes: Range): Door[][] {
  if (count === 1) return [pieces.map(({ door }) => door)];
  const [few, rest] = [Math.floor(count / 2), Math.ceil(count / 2)];
  const allowed: Range = [
    Math.max(few * sizes[0], pieces.length - rest * sizes[1]),
    Math.min(few * sizes[1], pieces.length - rest * sizes[0]),
  ];

  const cuts = Array.from({ length: DIRECTIONS }, (_, turn) => {
    const angle = (2 * Math.PI * turn) / DIRECTIONS;
    const along = ({ x, y }: Piece<Door>) => x * Math.cos(angle) + y * Math.sin(angle);
    const row = [...pieces].sort((a, b) => along(a) - along(b) || a.block - b.block);
    const cut = bestCut(row, (pieces.length * few) / count, allowed);
    return { ...cut, spread: cut.halves.reduce((sum, half) => sum + spreadOf(half), 0) };
  });
  cuts.sort((a, b) => Number(a.splitsBuilding) - Number(b.splitsBuilding) || a.spread - b.spread);
  const [first = [], second = []] = cuts[0]?.halves ?? [];
  return [...divide(first, few, sizes), ...divide(second, rest, sizes)];
}

/** Every door is in one turf, and each is within 15% of `size` unless no number of turfs could be. */
export function cutTurfs<Door extends PlacedAddress>(doors: Door[], size: number): Door[][] {
  if (doors.length === 0) return [];
  const miss = (count: number) => Math.abs(doors.length / count - size);
  const fewer = Math.max(1, Math.floor(doors.length / size));
  const count = miss(fewer + 1) < miss(fewer) ? fewer + 1 : fewer;
  const mean = doors.length / count;
  return divide(toPieces(doors), count, [
    Math.min(Math.floor(mean), Math.ceil(size * (1 - SIZE_TOLERANCE))),
    Math.max(Math.ceil(mean), Math.floor(size * (1 + SIZE_TOLERANCE))),
  ]);
}
