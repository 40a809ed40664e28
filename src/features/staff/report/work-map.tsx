import { Link } from "react-router-dom";
import { bandsOf } from "#domain/figures/results.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { MEASURE_WORDS } from "#domain/report/measures.ts";
import { NONE, rowScope } from "#domain/report/report.ts";
import { narrowedTo, type View, viewPath } from "#domain/report/view.ts";
import { Button } from "#ui/button.tsx";
import { ShadeLegend, shadeAmong } from "#widgets/figures/shade-legend.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type ScopedCut, useCut } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";
import { type Paint, ReportMap } from "./report-map.tsx";

function Shaded({ cut, view }: { cut: ScopedCut; view: View }) {
  const { measure } = view;
  const rows = cut.rows.filter(({ id }) => id !== NONE);
  if (rows.length === 0) return <p className="text-muted">There are no precincts to show.</p>;
  const counts = new Map(rows.map((row) => [row.id, row[measure]]));
  const bands = bandsOf([...counts.values()]);
  const paint: Paint = ({ id }) => {
    const count = counts.get(id);
    return count === undefined ? null : { shade: shadeAmong(bands, count) };
  };
  return (
    <ReportMap paint={paint} legend={<ShadeLegend bands={bands} />}>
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
export function WorkMap({ view }: { view: View }) {
  const query = useCut({ ...view.part, ...view.dates }, "precinct");
  return (
    <div aria-busy={query.isPlaceholderData} className="aria-busy:opacity-60">
      <Answer query={query} failure="Failed to load the precincts' figures">
        {(cut) => <Shaded {...{ cut, view }} />}
      </Answer>
    </div>
  );
}
