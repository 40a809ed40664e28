import { naturally } from "#domain/formats/text.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { SelectField } from "#ui/field.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

type PrecinctSelectProps = {
  /** What having chosen none is called. */
  none: string;
  value: string;
  onChange(id: string): void;
};

export function PrecinctSelect({ none, ...select }: PrecinctSelectProps) {
  const precincts = usePhoneQuery((db) => db.precincts.toArray()) ?? [];
  const counties =
    useOwnCounties() ?? [...new Set(precincts.map(({ county }) => county))].sort(naturally);
  return (
    <SelectField label="Precinct" {...select}>
      <option value="">{none}</option>
      {counties.map((county) => (
        <optgroup key={county} label={`${county} County`}>
          {precincts
            .filter((precinct) => precinct.county === county)
            .sort((a, b) => naturally(a.name, b.name))
            .map((precinct) => (
              <option key={precinct.id} value={precinct.id}>
                {precinctName(precinct)}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
