import { useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { bandsOf, conversionRate, formatPercent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { precinctPath } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { labelOf } from "#widgets/figures/precinct-label.ts";
import { ShadeLegend, shadeAmong } from "#widgets/figures/shade-legend.tsx";
import { ShadedMap } from "#widgets/figures/shaded-map.tsx";

const MEASURES = {
  total_contacts: "Contacts",
  total_activists: "Activists",
  invites_sent: "Invited",
  conversions: "Joined",
  conversion_rate: "Conversion rate",
};

type Measure = keyof typeof MEASURES;

const figureOf = (precinct: PrecinctStats, measure: Measure) =>
  measure === "conversion_rate" ? conversionRate(precinct) : precinct[measure];

export function MeasureMap({ precincts }: { precincts: PrecinctStats[] }) {
  const [measure, setMeasure] = useState<Measure>("total_contacts");
  const [chosenId, choose] = useState<string>();
  const chosen = precincts.find(({ precinct_id }) => precinct_id === chosenId);
  const isShare = measure === "conversion_rate";

  const { bands, shadeOf } = useMemo(() => {
    const bands = bandsOf(precincts.map((precinct) => figureOf(precinct, measure)));
    return { bands, shadeOf: (one: PrecinctStats) => shadeAmong(bands, figureOf(one, measure)) };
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
        legend={<ShadeLegend bands={bands} isShare={isShare} />}
      >
        {chosen && (
          <section aria-label="Chosen precinct" className="grid gap-2 bg-surface p-3">
            <p role="status">
              <strong className="block">{labelOf(chosen)}</strong>
              {MEASURES[measure]}:{" "}
              {(isShare ? formatPercent : formatCount)(figureOf(chosen, measure))}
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
