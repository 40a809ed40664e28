import { Undo2 } from "lucide-react";
import { streetOf } from "#domain/doors/address-key.ts";
import type { BoardDoor } from "#domain/doors/board.ts";
import { spotsOf } from "#domain/doors/route.ts";
import { groupBy, naturally } from "#domain/doors/stops.ts";
import { TURF_SIZES } from "#domain/doors/turf-plan.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import type { Cutting } from "./use-cutting.ts";

type WayProps = { cutting: Cutting };

function unmappedIn(doors: BoardDoor[]): number {
  return doors.length - spotsOf(doors).length;
}

export function SizeField({ cutting }: WayProps) {
  return (
    <TextField
      label="Doors per turf"
      inputMode="numeric"
      value={cutting.typedSize}
      onChange={cutting.setTypedSize}
      error={cutting.isSizeValid ? undefined : `Enter ${TURF_SIZES.least} to ${TURF_SIZES.most}.`}
    />
  );
}

export function DrawingHelp({ cutting: { free, corners, setCorners } }: WayProps) {
  const unmapped = unmappedIn(free);
  return (
    <>
      <p className="col-span-full">
        Tap the map at each corner of the turf.
        {unmapped > 0 &&
          ` For the ${plural(unmapped, "door")} not on the map, cut by street or by size.`}
      </p>
      <Button
        className="px-2!"
        disabled={corners.length === 0}
        onClick={() => setCorners(corners.slice(0, -1))}
      >
        <Undo2 className="size-5" />
        Undo corner
      </Button>
      <Button disabled={corners.length === 0} onClick={() => setCorners([])}>
        Start again
      </Button>
    </>
  );
}

export function StreetList({ cutting: { free, streets, setStreets } }: WayProps) {
  const choices = groupBy(free, streetOf)
    .map((doors) => {
      const first = doors[0] as BoardDoor;
      const unmapped = unmappedIn(doors);
      const about = [
        first.city,
        plural(doors.length, "door"),
        unmapped && `${unmapped} not on the map`,
      ];
      return {
        key: streetOf(first),
        label: first.street,
        description: about.filter(Boolean).join(" · "),
      };
    })
    .sort((a, b) => naturally(a.key, b.key));

  return (
    <fieldset className="col-span-full max-h-64 overflow-y-auto rounded-control border border-line px-3">
      <legend className="sr-only">Streets</legend>
      {choices.map(({ key, ...words }) => (
        <Checkbox
          key={key}
          {...words}
          checked={streets.includes(key)}
          onChange={(isOn) =>
            setStreets(isOn ? [...streets, key] : streets.filter((other) => other !== key))
          }
        />
      ))}
    </fieldset>
  );
}
