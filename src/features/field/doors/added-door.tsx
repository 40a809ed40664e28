import { useState } from "react";
import { doorLine } from "#domain/doors/door.ts";
import { isAddedByMe, isSharedWithOthers, type WalkDoor } from "#domain/doors/walk.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useWalking } from "./walking.ts";

type AddedDoorProps = { door: WalkDoor; onRemove(): void };

function whatGoes({ id, visits }: WalkDoor): string {
  const own = visits.filter(({ turf_door_id }) => turf_door_id === id);
  if (own.length === 0) return "You have recorded no visit there.";
  const isClosed = own.some(({ result }) => result === "do_not_walk");
  const goes = `This also removes the ${plural(own.length, "visit")} that you recorded there`;
  return isClosed ? `${goes}, and lifts your Do Not Walk.` : `${goes}.`;
}

/** Lets a volunteer put right a door that they added. */
export function AddedDoor({ door, onRemove }: AddedDoorProps) {
  const { editDoor } = useWalking();
  const [isAsking, setIsAsking] = useState(false);
  if (!isAddedByMe(door)) return null;
  if (isSharedWithOthers(door)) {
    return (
      <p className="text-muted text-sm">
        Another volunteer has been to this added door too, so it cannot be changed or removed.
      </p>
    );
  }

  return (
    <section>
      <h2 className="mb-1 font-bold">Added by mistake?</h2>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={() => editDoor(door)}>Change address</Button>
        <Button onClick={() => setIsAsking(true)}>Remove door</Button>
      </div>
      {isAsking && (
        <ConfirmDialog
          title={`Remove ${doorLine(door)}?`}
          description={whatGoes(door)}
          confirm="Remove"
          onConfirm={() => {
            setIsAsking(false);
            onRemove();
          }}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}
