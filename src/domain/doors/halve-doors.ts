import { narrowingAt } from "#domain/geo/geometry.ts";
import type { Distance, Site } from "./distance.ts";
import type { Sizes } from "./trade-doors.ts";

// Doors are halved by which of two far-apart blocks they are nearer to. Along roads, that parts them
// at a river sooner than across it. Four such pairs are tried, and the most compact halves are kept.

/** A door, with its building and the middle of its block. */
export type Placed = { stop: Site; block: Site };

const AXES = 4;

/** To part the doors at a gap this wide is worth the most uneven halves that are allowed. */
const WIDE_GAP_METRES = 150;

type Block<Door> = { site: Site; doors: Door[]; toPoles: number[] };

/** The two ends of each axis, one after the other. */
function polesOf(sites: Site[]): Site[] {
  const narrowing = narrowingAt(sites[0]?.spot[1] ?? 0);
  return Array.from({ length: AXES }, (_, turn) => {
    const angle = (Math.PI * turn) / AXES;
    const [east, north] = [Math.cos(angle) * narrowing, Math.sin(angle)];
    const along = ({ spot }: Site) => spot[0] * east + spot[1] * north;
    return [
      sites.reduce((a, b) => (along(b) < along(a) ? b : a)),
      sites.reduce((a, b) => (along(b) > along(a) ? b : a)),
    ];
  }).flat();
}

function blocksOf<Door extends Placed>(doors: Door[], distance: Distance): Array<Block<Door>> {
  const blocks = new Map<Site, Block<Door>>();
  for (const door of doors) {
    const block = blocks.get(door.block) ?? { site: door.block, doors: [], toPoles: [] };
    block.doors.push(door);
    blocks.set(door.block, block);
  }
  const sites = [...blocks.keys()];
  const rows = polesOf(sites).map(distance.costsTo(sites));
  return [...blocks.values()].map((block, index) => ({
    ...block,
    toPoles: rows.map((row) => row[index] as number),
  }));
}

/** Blocks that are near each other are about as far from every pole. */
function spreadOf<Door>(blocks: Array<Block<Door>>): number {
  let spread = 0;
  for (let pole = 0; pole < 2 * AXES; pole++) {
    let [count, total, squares] = [0, 0, 0];
    for (const { doors, toPoles } of blocks) {
      count += doors.length;
      total += doors.length * (toPoles[pole] as number);
      squares += doors.length * (toPoles[pole] as number) ** 2;
    }
    spread += squares - total ** 2 / count;
  }
  return spread;
}

/** Between blocks if the sizes allow, or else between buildings, or else through one. */
function cutAlong<Door extends Placed>(
  blocks: Array<Block<Door>>,
  [from, to]: [pole: number, pole: number],
  [least, most]: Sizes,
  ideal: number,
) {
  const leaning = ({ toPoles }: Block<Door>) => (toPoles[from] as number) - (toPoles[to] as number);
  const row = [...blocks].sort(
    (a, b) => leaning(a) - leaning(b) || (a.toPoles[from] as number) - (b.toPoles[from] as number),
  );
  let best = { index: 0, within: 0, harm: Infinity, cost: Infinity };
  let count = 0;
  for (const [index, block] of row.entries()) {
    for (const [within, { stop }] of block.doors.entries()) {
      if (count >= least && count <= most) {
        const harm = within === 0 ? 0 : block.doors[within - 1]?.stop === stop ? 2 : 1;
        const gap = within === 0 ? leaning(block) - leaning(row[index - 1] ?? block) : 0;
        const cost = Math.abs(count - ideal) / (most - least + 1) - gap / (4 * WIDE_GAP_METRES);
        if ((harm - best.harm || cost - best.cost) < 0) best = { index, within, harm, cost };
      }
      count++;
    }
  }

  const parted = row[best.index] as Block<Door>;
  const halves = [
    [...row.slice(0, best.index), { ...parted, doors: parted.doors.slice(0, best.within) }],
    [{ ...parted, doors: parted.doors.slice(best.within) }, ...row.slice(best.index + 1)],
  ];
  const spread = halves.reduce((total, half) => total + spreadOf(half), 0);
  return { halves, spread, splitsBuilding: best.harm === 2 };
}

/** Into doors enough for `few` turfs, and for the `rest`. */
export function halveDoors<Door extends Placed>(
  doors: Door[],
  [few, rest]: [few: number, rest: number],
  [least, most]: Sizes,
  distance: Distance,
): Door[][] {
  const allowed: Sizes = [
    Math.max(few * least, doors.length - rest * most),
    Math.min(few * most, doors.length - rest * least),
  ];
  const blocks = blocksOf(doors, distance);
  const ideal = (doors.length * few) / (few + rest);
  const cuts = Array.from({ length: 2 * AXES }, (_, pole) => pole)
    .filter((pole) => few !== rest || pole % 2 === 0)
    .map((pole) => cutAlong(blocks, [pole, pole % 2 === 0 ? pole + 1 : pole - 1], allowed, ideal));
  cuts.sort((a, b) => Number(a.splitsBuilding) - Number(b.splitsBuilding) || a.spread - b.spread);
  return cuts[0]?.halves.map((half) => half.flatMap((block) => block.doors)) ?? [];
}
