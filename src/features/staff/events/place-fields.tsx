import { MapPin } from "lucide-react";
import { useMemo } from "react";
import { isBlank } from "#domain/formats/text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import type { MapPrecinct } from "#widgets/geo/map-canvas.tsx";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { usePrecinctAt } from "./calls.ts";
import { bind, type FieldsProps } from "./plan-fields.tsx";
import type { Ground } from "./use-ground.ts";
import type { PlaceLookup } from "./use-place-lookup.ts";

const NO_PRECINCTS: MapPrecinct[] = [];
const NO_DOORS = { doors: [] };

type PlaceMapProps = {
  point: LonLat | null;
  /** Where it looks while there is no point. */
  around: Precinct[];
  /** Changes when the point was found, and not tapped. */
  found: unknown;
  onTap(point: LonLat): void;
};

function PlaceMap({ point, around, found, onTap }: PlaceMapProps) {
  const pctids = around.map(({ pctid_txt }) => pctid_txt);
  const focus = useMemo((): Focus => {
    if (point) return { on: "person", point };
    return pctids.length > 0 ? { on: "precinct", pctids } : { on: "district" };
  }, [found, pctids.join()]);

  return (
    <PrecinctMap
      label="Map: tap to place the event"
      className="h-64"
      map={useShownMap()}
      onRetry={useWorkspace().syncNow}
      precincts={NO_PRECINCTS}
      drawing={NO_DOORS}
      focus={focus}
      selected={!point && pctids.length === 1 ? pctids[0] : undefined}
      marker={point ?? undefined}
      onTap={({ spot }) => onTap(spot)}
    />
  );
}

function Pinned(props: { point: LonLat; ground: Ground; onClear(): void }) {
  const { point, ground, onClear } = props;
  const { data } = usePrecinctAt(point);
  const [precinct] = data ?? [];
  const isAllowed =
    !data || ground.isEverywhere || ground.own.some(({ id }) => id === precinct?.id);
  const clear = (
    <Button variant="quiet" onClick={onClear}>
      Remove pin
    </Button>
  );
  return (
    <Notice tone={isAllowed ? "good" : "waiting"} action={clear}>
      {data
        ? `The pin is in ${precinct ? precinctLabel(precinct) : "none of the campaign’s precincts"}.`
        : "The pin decides its precinct."}
      {!isAllowed && " Only staff can plan an event outside your precincts."}
    </Notice>
  );
}

function lookupRemark({ error, data }: PlaceLookup): string | null {
  const instead = "Its ZIP code places it roughly, or tap the map.";
  if (error?.cause === "needs_zip_code" || data?.is_guess) {
    return `The street address was not placed. ${instead}`;
  }
  return error && `${error.message} ${instead}`;
}

export function PlaceFields(props: FieldsProps & { ground: Ground; lookup: PlaceLookup }) {
  const { ground, lookup, ...fields } = props;
  const { form, change } = fields.draft;
  const inZipArea = ground.all.filter(({ zip_codes }) => zip_codes?.includes(form.zip_code.trim()));
  const offered = inZipArea.length > 0 ? inZipArea : ground.own;
  const chosen = offered.find(({ id }) => id === form.precinct_id);
  const remark = lookupRemark(lookup);

  // The old pin would send people to the old address.
  const addressPart = (field: "address" | "city" | "zip_code") => ({
    ...bind(fields, field),
    autoComplete: "off",
    onChange(value: string) {
      change({ [field]: value, point: null });
      lookup.reset();
    },
  });

  return (
    <Card title="Where">
      <div className="grid grid-cols-1 gap-3">
        <TextField
          label="Place"
          autoComplete="off"
          hint={<FieldNote>Its name, which is public: a park, a hall, “A home in town”.</FieldNote>}
          {...bind(fields, "location")}
        />
        <TextField label="Street address" {...addressPart("address")} />
        <div className="grid grid-cols-[3fr_2fr] gap-3">
          <TextField label="City" {...addressPart("city")} />
          <TextField label="ZIP code" inputMode="numeric" {...addressPart("zip_code")} />
        </div>
        <Checkbox
          label="Keep the address private"
          description="For a home. The public sees only the town."
          checked={form.is_address_private}
          onChange={(is_address_private) => change({ is_address_private })}
        />
        {!form.point && (
          <Button
            className="md:justify-self-start"
            disabled={isBlank(form.address) || lookup.isPending}
            onClick={() => lookup.mutate()}
          >
            <MapPin className="size-5" />
            {lookup.isPending ? "Looking up…" : "Find it on the map"}
          </Button>
        )}
        {!form.point && remark && <Notice tone="waiting">{remark}</Notice>}
        <PlaceMap
          point={form.point}
          around={chosen ? [chosen] : inZipArea}
          found={lookup.data}
          onTap={(point) => change({ point })}
        />
        {form.point ? (
          <Pinned point={form.point} ground={ground} onClear={() => change({ point: null })} />
        ) : (
          <ChoiceField
            label="Precinct"
            choices={{
              "": inZipArea.length > 0 ? "The likeliest for its ZIP code" : "None",
              ...Object.fromEntries(offered.map((each) => [each.id, precinctLabel(each)])),
            }}
            hint={<FieldNote>Or tap the map where it is, and the precinct follows.</FieldNote>}
            value={chosen?.id ?? ""}
            onChange={(precinct_id) => change({ precinct_id })}
          />
        )}
      </div>
    </Card>
  );
}
