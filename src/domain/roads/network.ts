import { gapBetween, type Plane, type Point, type RoadLine } from "./road.ts";
import { type Corner, cornersOf, otherEnd, type Step, type Use } from "./steps.ts";

export type Junction = {
  id: number;
  links: Link[];
  /** To go through it on foot is to cross a highway or a main road. */
  isBusy: boolean;
};

/** A road from one junction to the next. */
export type Link = Use & {
  id: number;
  from: Junction;
  to: Junction;
  metres: number;
  pieces: Piece[];
};

/** A straight part of a link, which starts `along` metres into it. */
export type Piece = { link: Link; from: Point; to: Point; along: number; roads: RoadLine[] };

export type Network = { junctions: Junction[]; links: Link[] };

function isJunction({ steps, isOverpass }: Corner): boolean {
  const [one, other] = steps;
  if (!one || !other || steps.length > 2 || isOverpass) return true;
  return (
    one.walking !== other.walking || one.driving !== other.driving || one.isBusy !== other.isBusy
  );
}

export function buildNetwork(roads: RoadLine[], plane: Plane): Network {
  const corners = cornersOf(roads, plane);
  const junctions = new Map<Corner, Junction>();
  const links: Link[] = [];
  const taken = new Set<Step>();

  function addJunction(corner: Corner): Junction {
    const isBusy = corner.isOverpass || corner.steps.some((step) => step.isBusy && step.walking);
    const junction = { id: junctions.size, links: [], isBusy };
    junctions.set(corner, junction);
    return junction;
  }

  function follow(start: Corner, first: Step): void {
    const from = junctions.get(start) ?? addJunction(start);
    const { walking, driving, isBusy } = first;
    const id = links.length;
    const link: Link = { id, from, to: from, walking, driving, isBusy, metres: 0, pieces: [] };
    let [here, step] = [start, first];
    for (;;) {
      taken.add(step);
      const next = otherEnd(step, here);
      link.pieces.push({ link, from: here, to: next, along: link.metres, roads: step.roads });
      link.metres += gapBetween(here, next);
      here = next;
      if (junctions.has(here)) break;
      step = here.steps[here.steps[0] === step ? 1 : 0] as Step;
    }
    link.to = junctions.get(here) as Junction;
    links.push(link);
    from.links.push(link);
    link.to.links.push(link);
  }

  const meetings = corners.filter(isJunction);
  for (const corner of meetings) addJunction(corner);
  // What is left after the junctions is a ring that meets nothing.
  for (const corner of [...meetings, ...corners]) {
    for (const step of corner.steps) if (!taken.has(step)) follow(corner, step);
  }
  return { junctions: [...junctions.values()], links };
}

/** Junctions that can reach one another, and the length of all their roads. */
export type Island = { metres: number };

/** By junction id. */
export function islandsOf({ junctions }: Network, isOpen: (link: Link) => boolean): Island[] {
  const islands: Island[] = new Array(junctions.length);
  for (const first of junctions) {
    if (islands[first.id]) continue;
    const island = { metres: 0 };
    islands[first.id] = island;
    const reached = [first];
    for (const junction of reached) {
      for (const link of junction.links.filter(isOpen)) {
        island.metres += link.metres / 2;
        const next = link.from === junction ? link.to : link.from;
        if (!islands[next.id]) reached.push(next);
        islands[next.id] = island;
      }
    }
  }
  return islands;
}
