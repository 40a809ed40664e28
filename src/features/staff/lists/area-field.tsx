import { useMemo, useState } from "react";
import type { LonLat } from "#domain/geo/geometry.ts";
import { Button } from "#ui/button.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import type { Drawing, Tap } from "#widgets/geo/door-layers.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { useCatalog } from "./catalog.tsx";

type AreaFieldProps = { corners: LonLat[]; onChange(corners: LonLat[]): void };

const AREA = "area";

/** To about four inches. */
const rounded = (degrees: number) => Number(degrees.toFixed(6));

export function AreaField({ corners, onChange }: AreaFieldProps) {
  const { precincts } = useCatalog().choices;
  const lived = useMemo(
    () => precincts.filter(({ has_doors }) => has_doors).map((one) => ({ ...one, shade: 1 })),
    [precincts],
  );
  // Chosen once, or each corner would move the map under the next.
  const [focus] = useState<Focus>(
    corners.length > 0
      ? { on: "doors", spots: corners }
      : { on: "county", pctids: lived.map(({ pctid_txt }) => pctid_txt) },
  );
  const drawing = useMemo<Drawing>(
    () => ({
      doors: corners.map((spot, at) => ({ id: String(at), spot, tone: "free" })),
      ...(corners.length < 3
        ? { path: corners }
        : { outlines: [{ id: AREA, corners }], selectedId: AREA }),
    }),
    [corners],
  );
  const addCorner = ({ spot: [x, y] }: Tap) => onChange([...corners, [rounded(x), rounded(y)]]);

  return (
    <section aria-label="Area" className="col-span-full grid grid-cols-1 gap-2">
      <p className="text-muted">
        Tap the map at three or more corners. A door with no place on the map is in no area.
      </p>
      <PrecinctMap
        map={useShownMap()}
        onRetry={useWorkspace().syncNow}
        label="Map to draw on"
        precincts={lived}
        focus={focus}
        selected={undefined}
        marker={corners.at(-1)}
        drawing={drawing}
        onTap={addCorner}
        isInScrollingPage={false}
        className="h-80"
      />
      <div className="flex gap-2 *:grow sm:*:grow-0">
        <Button disabled={corners.length === 0} onClick={() => onChange(corners.slice(0, -1))}>
          Undo corner
        </Button>
        <Button disabled={corners.length === 0} onClick={() => onChange([])}>
          Start over
        </Button>
      </div>
    </section>
  );
}
