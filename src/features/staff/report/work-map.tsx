import { useMemo } from "react";
import { Link } from "react-router-dom";
import { bandsOf } from "#domain/figures/results.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { MEASURE_WORDS } from "#domain/report/measures.ts";
import { rowScope } from "#domain/report/report.ts";
import { narrowedTo, type View, viewPath } from "#domain/report/view.ts";
import { Button } from "#ui/button.tsx";
import { ShadeLegend, shadeAmong } from "#widgets/figures/shade-legend.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type ScopedCut, useCut } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";
import { ReportMap } from "./report-map.tsx";

type WorkMapProps = { precincts: Precinct[]; view: View };

function Shaded({ cut, precincts, view }: WorkMapProps & { cut: ScopedCut }) {
  const { measure } = view;
  const { counts, bands, painted } = useMemo(() => {
    const counts = new Map(cut.rows.map((row) => [row.id, row[measure]]));
    const countOf = ({ id }: Precinct) => counts.get(id) ?? 0;
    const within = precincts.filter(({ id }) => counts.has(id));
    const bands = bandsOf(within.map(countOf));
    const painted = within.map((one) => ({ ...one, shade: shadeAmong(bands, countOf(one)) }));
    return { counts, bands, painted };
  }, [cut, precincts, measure]);
  if (painted.length === 0) return <p className="text-muted">There are no precincts to show.</p>;
  return (
    <ReportMap precincts={painted} legend={<ShadeLegend bands={bands} />}>
      {(precinct) => (
        <>
          <p role="status">
            <strong className="block">{precinctLabel(precinct)}</strong>
            {MEASURE_WORDS[measure].label}:{" "}
            <FigureLink
              count={counts.get(precinct.id) ?? 0}
              measure={measure}
              scope={rowScope(cut.scope, "precinct", precinct)}
              of={precinctLabel(precinct)}
            />
          </p>
          <Button asChild>
            <Link to={viewPath(narrowedTo(view, "precinct", precinct))}>Open its report</Link>
          </Button>
        </>
      )}
    </ReportMap>
  );
}

/** Precincts have no goals, so they are shaded by their work: the palest are behind the rest. */
export function WorkMap({ precincts, view }: WorkMapProps) {
  const query = useCut({ ...view.part, ...view.dates }, "precinct");
  return (
    <div aria-busy={query.isPlaceholderData} className="aria-busy:opacity-60">
      <Answer query={query} failure="Failed to load the precincts' figures">
        {(cut) => <Shaded {...{ cut, precincts, view }} />}
      </Answer>
    </div>
  );
}
