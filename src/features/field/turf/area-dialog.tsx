import { Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import { MOST_CORNERS } from "#domain/doors/place.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import type { DoorPoint } from "#widgets/geo/door-layers.ts";
import { DoorMap } from "#widgets/geo/door-map.tsx";

type AreaDialogProps = { spots: LonLat[]; onChoose(corners: LonLat[]): void; onClose(): void };

const AREA = "area";

export function AreaDialog({ spots, onChoose, onClose }: AreaDialogProps) {
  const [corners, setCorners] = useState<LonLat[]>([]);
  const doors = useMemo(
    () => spots.map((spot, at): DoorPoint => ({ id: String(at), spot, tone: "free" })),
    [spots],
  );
  const isClosed = corners.length >= 3;
  const edge = useMemo(
    () => (isClosed ? { outlines: [{ id: AREA, corners }], selectedId: AREA } : { path: corners }),
    [isClosed, corners],
  );

  function choose() {
    onChoose(corners);
    onClose();
  }

  return (
    <Dialog
      title="Draw an area"
      description="Tap the map at three or more corners. Doors that are not on the map are left out."
      onClose={onClose}
      actions={
        <>
          <Button disabled={corners.length === 0} onClick={() => setCorners(corners.slice(0, -1))}>
            <Undo2 className="size-5" />
            Undo corner
          </Button>
          <Button variant="primary" disabled={!isClosed} onClick={choose}>
            Use this area
          </Button>
        </>
      }
    >
      <DoorMap
        {...edge}
        doors={doors}
        legend={{ free: "Where the round's doors are" }}
        marker={corners.at(-1)}
        onTap={({ spot }) => setCorners([...corners, spot].slice(0, MOST_CORNERS))}
        className="h-[min(26rem,50dvh)]"
      />
    </Dialog>
  );
}
