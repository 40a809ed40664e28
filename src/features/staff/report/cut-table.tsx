import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { aimsFor, type Goals } from "#domain/report/goals.ts";
import { goalWithin } from "#domain/report/history.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import { type CutRow, rowScope } from "#domain/report/report.ts";
import { narrowedTo, type View, viewPath } from "#domain/report/view.ts";
import { CUT_LABELS, rowName, SHARED_COUNTIES } from "#domain/report/wording.ts";
import { SortedTable } from "#ui/sorted-table.tsx";
import { type Column, Named } from "#ui/table.tsx";
import type { ScopedCut } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";

const ROWS_PER_PAGE = 10;

type CutTableProps = { cut: ScopedCut; goals: Goals | undefined; view: View };

export function CutTable({ cut, goals, view }: CutTableProps) {
  const { by, scope, rows } = cut;
  const total: CutRow = { ...cut.total, id: "", name: "Total", counties: [] };
  const nameOf = (row: CutRow) => (row === total ? "Total" : rowName(by, row));

  const names: Column<CutRow> = {
    header: CUT_LABELS[by],
    sortBy: (row) => row.name && nameOf(row),
    cell: (row) =>
      row === total ? (
        <Named name="Total" />
      ) : (
        <Link
          to={viewPath(narrowedTo(view, by, row))}
          className="block min-h-6 [&_strong]:text-link"
        >
          <Named name={nameOf(row)}>{nameCounties(row.counties)}</Named>
        </Link>
      ),
  };

  const figures = (measure: Measure): Column<CutRow> => ({
    header: MEASURE_WORDS[measure].label,
    kind: "figure",
    sortBy: (row) => row[measure],
    cell(row) {
      const own = row === total ? scope : rowScope(scope, by, row);
      const goal = goals && goalWithin(aimsFor(goals, own), measure, scope);
      return (
        <>
          <FigureLink count={row[measure]} measure={measure} scope={own} of={nameOf(row)} />
          {goal ? <span className="block text-muted text-sm"> of {formatCount(goal)}</span> : null}
        </>
      );
    },
  });

  if (rows.length === 0) return <p className="py-2 text-muted">No work to show by {by}.</p>;
  return (
    <div className="max-md:[&_td]:whitespace-normal max-md:[&_tr]:grid-cols-[auto_auto_auto]">
      <SortedTable
        key={`${by} ${view.measure}`}
        label={`By ${by}`}
        columns={[names, ...MEASURES.map(figures)]}
        sortedBy={MEASURE_WORDS[view.measure].label}
        rowsPerPage={ROWS_PER_PAGE}
        keyOf={({ id }) => id}
        {...{ rows, total }}
      />
      <p className="mt-2 text-muted text-sm">
        A name narrows the report to it. A figure opens the list of those people.
        {by === "organizer" && ` ${SHARED_COUNTIES}`}
      </p>
    </div>
  );
}
