import { Link, useNavigate } from "react-router-dom";
import { buildingLine } from "#domain/doors/door.ts";
import { canBePinned, unitsAt, type WalkDoor } from "#domain/doors/walk.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { pinAt } from "#domain/mutations/pin-door.ts";
import { Button } from "#ui/button.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { useWalking } from "./walking.ts";

/** Pins a house, or a building with all its units. */
export function PinCard({ door, spot }: { door: WalkDoor; spot: LonLat | undefined }) {
  const { outbox } = useWorkspace();
  const { doors } = useWalking().current;
  const navigate = useNavigate();
  const { run, error } = useWrite();

  async function save([longitude, latitude]: LonLat) {
    const intents = unitsAt(doors, door)
      .filter(canBePinned)
      .map((unit) => pinAt(unit, { longitude, latitude }));
    if (await run(() => outbox.record(intents))) navigate("/doors", { replace: true });
  }

  return (
    <div className="grid grid-cols-2 gap-2 bg-surface p-3">
      <p className="col-span-2 leading-snug">
        <strong>Pin {buildingLine(door)}.</strong> Tap the map, or stand at it and tap Where am I.
      </p>
      <WriteError error={error} className="col-span-2" />
      <Button asChild>
        <Link to="/doors" replace>
          Cancel
        </Link>
      </Button>
      <Button variant="primary" disabled={!spot} onClick={() => spot && save(spot)}>
        Save pin
      </Button>
    </div>
  );
}
