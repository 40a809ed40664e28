import { useMemo, useState } from "react";
import { streetOf } from "#domain/doors/address-key.ts";
import type { Board, BoardDoor } from "#domain/doors/board.ts";
import { countTurfs } from "#domain/doors/cut-turfs.ts";
import { doorsWithin, readTurfSize, TURF_SIZES } from "#domain/doors/turf-plan.ts";
import type { LonLat } from "#domain/geo/geometry.ts";

export const WAYS = { size: "By size", drawing: "Draw", streets: "By street" };

export type Way = keyof typeof WAYS;

export type Cutting = ReturnType<typeof useCutting>;

/** What is about to be cut. The card and the map both show it. */
export function useCutting({ doors }: Board) {
  const [chosenWay, setWay] = useState<Way>("size");
  const [typedSize, setTypedSize] = useState(String(TURF_SIZES.usual));
  const [corners, setCorners] = useState<LonLat[]>([]);
  const [streets, setStreets] = useState<string[]>([]);
  const [includesKnocked, setIncludesKnocked] = useState(false);

  const free = useMemo(
    () => doors.filter(({ is_free, is_knocked }) => is_free && (includesKnocked || !is_knocked)),
    [doors, includesKnocked],
  );
  const way = free.length > 0 ? chosenWay : "size";
  const size = readTurfSize(typedSize);

  const picked = useMemo((): BoardDoor[] => {
    if (way === "size") return [];
    if (way === "drawing") return doorsWithin(free, corners);
    return free.filter((door) => streets.includes(streetOf(door)));
  }, [way, free, corners, streets]);
  const turfsBySize = size ? countTurfs(free.length, size) : 0;

  return {
    way,
    setWay,
    typedSize,
    setTypedSize,
    isSizeValid: size !== null,
    corners,
    setCorners,
    streets,
    setStreets,
    includesKnocked,
    setIncludesKnocked,
    /** The doors of ended turfs that have had their visit. */
    knockedCount: doors.filter(({ is_free, is_knocked }) => is_free && is_knocked).length,
    free,
    /** The doors of the one turf that is being drawn or ticked. */
    picked,
    turfCount: way === "size" ? turfsBySize : Math.min(picked.length, 1),
    toCut: way === "size" ? { doors: free, size } : { doors: picked, size: null },
  };
}
