import { LocateFixed } from "lucide-react";
import { useId, useState } from "react";
import { useNavigate } from "react-router-dom";
import { isSameDoor } from "#domain/doors/address-key.ts";
import { type DoorAddress, doorAddressSchema, doorLine } from "#domain/doors/door.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { check } from "#domain/forms/form.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import type { Draft } from "#workspace/use-draft.ts";
import { useActivist } from "#workspace/workspace.ts";
import { useGps } from "./use-gps.ts";
import type { Place } from "./walking.ts";

/** A new door is most often on the street that one is standing in. */
export function nextToAddress(neighbour: DoorAddress | undefined): DoorAddress {
  const { street = "", city = "", zip_code = "" } = neighbour ?? {};
  return { house_number: "", street, unit: "", city, zip_code };
}

function tidied(address: DoorAddress): DoorAddress {
  const parts = Object.entries(address).map(([part, text]) => [part, tidyLine(text)]);
  return Object.fromEntries(parts);
}

type AddDoorDialogProps = { place: Place; draft: Draft<DoorAddress>; address: DoorAddress };

export function AddDoorDialog({ place, draft, address }: AddDoorDialogProps) {
  const { turf, doors } = place.current;
  const navigate = useNavigate();
  const toast = useToast();
  const homeId = useActivist()?.precinct_id ?? null;
  const [spot, setSpot] = useState<LonLat | null>(null);
  const gps = useGps(setSpot);
  const streetsId = useId();

  async function save(checked: DoorAddress) {
    const resumeId = place.bookmark?.resumeId ?? place.door?.id;
    const known = doors.find((door) => isSameDoor(door, checked));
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
    navigate("/doors");
  }

  return (
    <FormDialog
      title="Add a door"
      description={turf ? `It joins ${turf.name}.` : "It needs no turf and no voter list."}
      submitLabel="Add door"
      checked={check(doorAddressSchema, tidied(address))}
      isChanged={Boolean(address.house_number || address.unit)}
      onSave={save}
      onClose={() => draft.change(null)}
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
