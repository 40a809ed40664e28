import { useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { type Band, bandsOf } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { precinctPath } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { labelOf } from "#widgets/figures/precinct-label.ts";
import { ShadedMap } from "#widgets/figures/shaded-map.tsx";

const MEASURES = {
  total_contacts: "Contacts",
  total_activists: "Activists",
  invites_sent: "Invited",
  conversions: "Joined",
  conversion_rate: "Conversion rate",
};

type Measure = keyof typeof MEASURES;

const DARKEST = 4;

/** With fewer bands than shades, the highest is still the darkest. */
const shadeOfBand = (band: number, bands: Band[]) => band && DARKEST - (bands.length - 1 - band);

function Legend({ bands, unit }: { bands: Band[]; unit: string }) {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 py-2 font-bold text-sm">
      {bands.map(({ least, most }, band) => (
        <li key={most} className="flex items-center gap-1.5">
          <span
            className="size-4 rounded-sm border border-edge"
            style={{ background: `var(--map-shade-${shadeOfBand(band, bands)})` }}
          />
          {least < most && `${formatCount(least)}–`}
          {formatCount(most)}
          {unit}
        </li>
      ))}
    </ul>
  );
}

export function MeasureMap({ precincts }: { precincts: PrecinctStats[] }) {
  const [measure, setMeasure] = useState<Measure>("total_contacts");
  const [chosenId, choose] = useState<string>();
  const chosen = precincts.find(({ precinct_id }) => precinct_id === chosenId);
  const unit = measure === "conversion_rate" ? "%" : "";

  const { bands, shadeOf } = useMemo(() => {
    const bands = bandsOf(precincts.map((precinct) => precinct[measure]));
    const bandOf = (value: number) => bands.findIndex(({ most }) => value <= most);
    return { bands, shadeOf: (one: PrecinctStats) => shadeOfBand(bandOf(one[measure]), bands) };
  }, [precincts, measure]);

  return (
    <div className="grid grid-cols-1 gap-3">
      <ChoiceField
        label="Color by"
        className="md:w-64"
        value={measure}
        onChange={(next) => setMeasure(next as Measure)}
        choices={MEASURES}
      />
      <ShadedMap
        precincts={precincts}
        shadeOf={shadeOf}
        outlined={chosen}
        onTap={(precinct) => choose(precinct?.precinct_id)}
        legend={<Legend bands={bands} unit={unit} />}
      >
        {chosen && (
          <section aria-label="Chosen precinct" className="grid gap-2 bg-surface p-3">
            <p role="status">
              <strong className="block">{labelOf(chosen)}</strong>
              {MEASURES[measure]}: {formatCount(chosen[measure])}
              {unit}
            </p>
            <Button asChild>
              <Link to={precinctPath(chosen.precinct_id)}>Go to Precinct Page</Link>
            </Button>
          </section>
        )}
      </ShadedMap>
    </div>
  );
}
