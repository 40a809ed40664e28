import { useMemo, useState } from "react";
import { streetOf } from "#domain/doors/address-key.ts";
import type { Board, BoardDoor } from "#domain/doors/board.ts";
import { cutTurfs } from "#domain/doors/cut-turfs.ts";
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

  const turfs = useMemo((): BoardDoor[][] => {
    if (way === "size") return size ? cutTurfs(free, size) : [];
    const picked =
      way === "drawing"
        ? doorsWithin(free, corners)
        : free.filter((door) => streets.includes(streetOf(door)));
    return picked.length > 0 ? [picked] : [];
  }, [way, size, free, corners, streets]);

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
    turfs,
  };
}
