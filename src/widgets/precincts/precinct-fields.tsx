import { LocateFixed } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { naturally } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { SelectField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useWhereAmI, type Whereabouts } from "#widgets/geo/use-where-am-i.ts";
import { WhereaboutsNote } from "#widgets/geo/whereabouts-note.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

type PrecinctFieldsProps = { precinctId: string | null; onChange(precinctId: string | null): void };

/** The county first, because precinct names repeat from one county to the next. */
export function PrecinctFields({ precinctId, onChange }: PrecinctFieldsProps) {
  const precincts = usePhoneQuery((db) => db.precincts.toArray());
  const [chosenCounty, setChosenCounty] = useState("");
  const whereAmI = useWhereAmI();
  const [whereabouts, setWhereabouts] = useState<Whereabouts | null>(null);
  // The GPS can take a while, and the rest of the form may be typed in meanwhile.
  const choose = useEffectEvent(onChange);
  useEffect(() => void (whereabouts?.here && choose(whereabouts.here.id)), [whereabouts]);
  if (!precincts) return null;
  if (precincts.length === 0) {
    return (
      <p className="text-muted">
        The precincts have not reached this phone yet. You can save without one.
      </p>
    );
  }

  const county = precincts.find(({ id }) => id === precinctId)?.county ?? chosenCounty;
  const counties = [...new Set(precincts.map((precinct) => precinct.county))].sort(naturally);
  const within = (name: string) =>
    precincts
      .filter((precinct) => precinct.county === name)
      .sort((a, b) => naturally(a.name, b.name));

  function chooseCounty(name: string) {
    const [only, another] = within(name);
    setChosenCounty(name);
    onChange(only && !another ? only.id : null);
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <SelectField label="County" value={county} onChange={chooseCounty}>
        <option value="">Not sure</option>
        {counties.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <SelectField
        label="Precinct"
        value={precinctId ?? ""}
        disabled={!county}
        onChange={(id) => {
          setChosenCounty(county);
          onChange(id || null);
        }}
      >
        <option value="">Not sure</option>
        {within(county).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <div className="col-span-full grid gap-2">
        <Button disabled={whereAmI.isAsking} onClick={() => whereAmI.ask().then(setWhereabouts)}>
          <LocateFixed className={`size-5 ${whereAmI.isAsking ? "animate-spin" : ""}`} />
          Use my location
        </Button>
        {whereAmI.problem && (
          <Notice tone="waiting">{whereAmI.problem} You can choose above.</Notice>
        )}
        {whereabouts && (
          <WhereaboutsNote
            whereabouts={whereabouts}
            chosenId={precinctId}
            onChoose={({ id }) => onChange(id)}
          />
        )}
      </div>
    </div>
  );
}
