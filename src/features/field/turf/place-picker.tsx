import { LassoSelect, X } from "lucide-react";
import { useState } from "react";
import { doorsBy, type Place } from "#domain/doors/place.ts";
import { formatCount } from "#domain/formats/text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { Button } from "#ui/button.tsx";
import { SelectField } from "#ui/field.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { AreaDialog } from "./area-dialog.tsx";
import { useRoundPlaces } from "./calls.ts";

type PartFieldProps = {
  label: string;
  choices: ReturnType<typeof doorsBy>;
  value: string | undefined;
  onChange(value: string): void;
};

function PartField({ label, choices, value = "", onChange }: PartFieldProps) {
  const isListed = !value || choices.some(({ name }) => name === value);
  return (
    <SelectField {...{ label, value, onChange }}>
      <option value="">Every {label.toLowerCase()}</option>
      {!isListed && <option>{value}</option>}
      {choices.map(({ name, doors }) => (
        <option key={name} value={name}>
          {name} ({formatCount(doors)})
        </option>
      ))}
    </SelectField>
  );
}

type PlacePickerProps = {
  roundId: string;
  place: Place;
  /** The doors to draw around. Undefined until the board has come. */
  spots: LonLat[] | undefined;
  onChange(place: Place): void;
};

export function PlacePicker({ roundId, place, spots, onChange }: PlacePickerProps) {
  const query = useRoundPlaces(roundId);
  const [isDrawing, setIsDrawing] = useState(false);
  const places = query.data ?? [];
  const inCounty = places.filter(({ county }) => !place.county || county === place.county);

  return (
    <section
      aria-label="Place"
      className="grid grid-cols-2 items-end gap-2 md:grid-cols-[repeat(2,minmax(0,16rem))_max-content]"
    >
      <PartField
        label="County"
        choices={doorsBy("county", places)}
        value={place.county}
        onChange={(county) => onChange({ county })}
      />
      <PartField
        label="Town"
        choices={doorsBy("town", inCounty)}
        value={place.town}
        onChange={(town) => onChange({ county: place.county, town })}
      />
      <Button
        className="max-md:col-span-full"
        disabled={!place.area && !spots?.length}
        onClick={() => (place.area ? onChange({ ...place, area: undefined }) : setIsDrawing(true))}
      >
        {place.area ? <X className="size-5" /> : <LassoSelect className="size-5" />}
        {place.area ? "Clear the drawn area" : "Draw an area"}
      </Button>
      {spots && (
        <div className="col-span-full empty:hidden">
          <QueryError title="Failed to find the counties and towns" query={query} />
        </div>
      )}
      {isDrawing && spots && (
        <AreaDialog
          spots={spots}
          onChoose={(area) => onChange({ ...place, area })}
          onClose={() => setIsDrawing(false)}
        />
      )}
    </section>
  );
}
