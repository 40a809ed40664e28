import { X } from "lucide-react";
import { useMemo } from "react";
import { type Board, type BoardDoor, doorsToKnock, routeOf } from "#domain/doors/board.ts";
import { spotOf } from "#domain/doors/door.ts";
import { spotsOf } from "#domain/doors/route.ts";
import { unpackLine } from "#domain/doors/route-line.ts";
import { splitTurfName } from "#domain/doors/turf-name.ts";
import { outlineOf } from "#domain/doors/turf-plan.ts";
import { Button } from "#ui/button.tsx";
import type { DoorPoint, DoorTone, Drawing, Outline, Tap } from "#widgets/geo/door-layers.ts";
import { DoorMap } from "#widgets/geo/door-map.tsx";
import { TurfProgress } from "./turf-progress.tsx";
import type { Cutting } from "./use-cutting.ts";

type BoardMapProps = {
  board: Board;
  cutting: Cutting;
  precinctId: string | undefined;
  selectedId: string | undefined;
  onSelect(turfId: string | undefined): void;
};

const PROGRESS = {
  free: "In no turf",
  waiting: "To knock",
  knocked: "Knocked",
  canvassed: "Canvassed",
  closed: "Do not visit",
};

const PICKING = { free: "In no turf", waiting: "In the new turf" };

const DRAWN = "drawn";

function pointsOf(
  doors: BoardDoor[],
  toneOf = (door: BoardDoor): DoorTone => door.state,
): DoorPoint[] {
  return doors.flatMap((door) => {
    const spot = spotOf(door);
    return spot ? { id: door.id, spot, tone: toneOf(door), label: door.house_number } : [];
  });
}

function outlinesOf({ turfs }: Board): Outline[] {
  return turfs
    .map(({ id, name, doors, tally }) => ({
      id,
      corners: outlineOf(doors),
      label: `${splitTurfName(name).short}\n${tally.knocked}/${doorsToKnock(doors)}`,
    }))
    .filter(({ corners }) => corners.length > 0);
}

/** The whole round, or one turf with its route, or the doors that a new turf can take. */
export function BoardMap({ board, cutting, precinctId, selectedId, onSelect }: BoardMapProps) {
  const { way, free, picked, corners } = cutting;
  const isPicking = way !== "size";
  const selected = isPicking ? undefined : board.turfs.find(({ id }) => id === selectedId);
  const outlines = useMemo(() => outlinesOf(board), [board]);

  const drawing = useMemo((): Drawing => {
    if (selected) {
      const route = selected.route_line ? unpackLine(selected.route_line) : undefined;
      const path = route || !selected.is_managed ? [] : spotsOf(routeOf(selected));
      // Its label would cover its doors, and the card says the same.
      const edges = outlines.map((edge) =>
        edge.id === selected.id ? { ...edge, label: "" } : edge,
      );
      return {
        doors: pointsOf(selected.doors),
        outlines: edges,
        path,
        route,
        selectedId: selected.id,
      };
    }
    if (way === "size") return { doors: pointsOf(board.doors), outlines };
    const inNewTurf = new Set(picked);
    const doors = pointsOf(free, (door) => (inNewTurf.has(door) ? "waiting" : "free"));
    if (way === "streets") return { doors, outlines };
    if (corners.length < 3) return { doors, outlines, path: corners };
    return { doors, outlines: [...outlines, { id: DRAWN, corners }], selectedId: DRAWN };
  }, [board, outlines, selected, way, free, picked, corners]);

  function onTap({ spot, doorId, outlineId }: Tap) {
    if (way === "drawing") cutting.setCorners([...corners, spot]);
    else if (!isPicking)
      onSelect(board.doors.find(({ id }) => id === doorId)?.turf_id ?? outlineId);
  }

  return (
    <DoorMap
      {...drawing}
      {...{ precinctId, onTap }}
      view={selected?.id}
      legend={isPicking ? PICKING : PROGRESS}
      marker={way === "drawing" ? corners.at(-1) : undefined}
      isInScrollingPage
      className={`${selected ? "h-112" : "h-88"} md:h-[min(34rem,100dvh-11rem)]`}
    >
      {selected && (
        <section aria-label="Turf on the map" className="relative bg-surface p-3">
          <TurfProgress turf={selected} isBrief />
          <Button
            variant="quiet"
            size="icon"
            aria-label="Show every turf"
            className="absolute top-0 right-0"
            onClick={() => onSelect(undefined)}
          >
            <X />
          </Button>
        </section>
      )}
    </DoorMap>
  );
}
