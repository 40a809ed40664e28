import { LocateFixed } from "lucide-react";
import { useId, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { type DoorAddress, doorLine, type TurfDoor } from "#domain/doors/door.ts";
import {
  checkDoorDraft,
  type DoorDraft,
  findTwin,
  isDoorChanged,
} from "#domain/doors/door-form.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { editDoor } from "#domain/mutations/edit-door.ts";
import { pinDoor } from "#domain/mutations/pin-door.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import type { Draft } from "#workspace/use-draft.ts";
import { useActivist } from "#workspace/workspace.ts";
import { useGps } from "./use-gps.ts";
import type { Place } from "./walking.ts";

type DoorDialogProps = { place: Place; draft: Draft<DoorDraft>; address: DoorDraft };

/** Adds a door, or corrects one that was added. */
export function DoorDialog({ place, draft, address }: DoorDialogProps) {
  const { turf, doors } = place.current;
  const added = address.seen?.door;
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const toast = useToast();
  const homeId = useActivist()?.precinct_id ?? null;
  const [spot, setSpot] = useState<LonLat | null>(null);
  const gps = useGps(setSpot);
  const streetsId = useId();
  const known = findTwin(address, doors);

  async function add(checked: DoorAddress) {
    const resumeId = place.bookmark?.resumeId ?? place.door?.id;
    if (known) {
      await place.moveTo({ doorId: known.id });
      toast({ title: `${doorLine(known)} is on your list already` });
    } else {
      const id = crypto.randomUUID();
      const [longitude = null, latitude = null] = spot ?? [];
      const door = {
        ...checked,
        id,
        turf_id: turf?.id ?? null,
        precinct_id: homeId,
        longitude,
        latitude,
      };
      await draft.commit([addDoor.intent(door, doorLine(door))], () =>
        place.moveTo({ doorId: id, resumeId }),
      );
    }
    if (pathname !== "/doors") navigate("/doors", { replace: true });
  }

  async function correct({ id }: TurfDoor, checked: DoorAddress) {
    const line = doorLine(checked);
    const intents = [editDoor.intent({ ...checked, id, door_id: known?.door_id ?? id }, line)];
    if (spot && !known) {
      const [longitude, latitude] = spot;
      intents.push(pinDoor.intent({ turf_door_id: id, longitude, latitude }, line));
    }
    await draft.commit(intents);
    if (known) toast({ title: `${doorLine(known)} was on your list, so the two are now one` });
  }

  const joins = turf ? `It joins ${turf.name}.` : "It needs no turf and no voter list.";
  return (
    <FormDialog
      title={added ? "Change the address" : "Add a door"}
      description={added ? "Your visits to this door stay with it." : joins}
      submitLabel={added ? "Save" : "Add door"}
      checked={checkDoorDraft(address, known)}
      isChanged={isDoorChanged(address) || spot !== null}
      onSave={(checked) => (added ? correct(added, checked) : add(checked))}
      onClose={() => draft.change(null)}
      closesOnBack
    >
      {({ errors, isLocked }) => {
        const bind = (part: keyof DoorAddress) => ({
          value: address[part],
          error: errors[part],
          readOnly: isLocked,
          // The browser would offer the volunteer's own address.
          autoComplete: "off",
          autoCapitalize: "words",
          onChange: (text: string) => draft.change({ ...address, [part]: text }),
        });
        return (
          <div className="grid grid-cols-2 gap-3">
            <TextField label="House number" {...bind("house_number")} />
            <TextField label="Unit" {...bind("unit")} />
            <TextField label="Street" className="col-span-2" list={streetsId} {...bind("street")} />
            <datalist id={streetsId}>
              {[...new Set(doors.map(({ street }) => street))].map((street) => (
                <option key={street} value={street} />
              ))}
            </datalist>
            <TextField label="Town" {...bind("city")} />
            <TextField label="ZIP code" inputMode="numeric" {...bind("zip_code")} />
            <Button className="col-span-2" onClick={spot ? () => setSpot(null) : gps.ask}>
              <LocateFixed className="size-5" />
              {spot ? "Remove the pin" : "Pin it where I stand"}
            </Button>
            <p role="status" className="col-span-2 -mt-1 text-muted text-sm empty:hidden">
              {gps.note}
            </p>
          </div>
        );
      }}
    </FormDialog>
  );
}
