import { contactRate, type PrecinctFigures, supportRate } from "#domain/doors/figures.ts";
import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { formatPercent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { SortedTable } from "#ui/sorted-table.tsx";
import { sorted } from "#ui/sorting.ts";
import { type Column, Named } from "#ui/table.tsx";

type Measure = (row: PrecinctFigures) => number | null;

const COUNTS: Record<string, Measure> = {
  Knocked: (row) => row.knocked,
  Canvassed: (row) => row.canvassed,
};

const RATES: Record<string, Measure> = { "Contact rate": contactRate, Supporting: supportRate };

function measureColumn([header, measure]: [string, Measure]): Column<PrecinctFigures> {
  const cell = (row: PrecinctFigures) =>
    header in RATES ? formatPercent(measure(row)) : formatCount(measure(row) ?? 0);
  return { header, cell, kind: "figure", sortBy: measure };
}

function SupportLevels({ support }: PrecinctFigures) {
  return (
    <ol className="grid grid-cols-5 gap-1 text-center">
      {Object.entries(SUPPORT_LABELS).map(([level, label], index) => (
        <li key={level} title={label} className="rounded-md bg-sunken px-1 py-0.5 wrap-normal">
          <span className="block text-muted text-xs">
            {level}
            <span className="sr-only">, {label}: </span>
          </span>
          {formatCount(support[index] ?? 0)}
        </li>
      ))}
    </ol>
  );
}

const placeOf = ({ precinct }: PrecinctFigures) =>
  precinct && `${precinct.county}, ${precinct.name}`;

const COLUMNS: Column<PrecinctFigures>[] = [
  {
    header: "Precinct",
    sortBy: placeOf,
    cell: ({ precinct }) =>
      precinct ? (
        <Named name={precinctName(precinct)}>{precinct.county} County</Named>
      ) : (
        <Named name="In no precinct" />
      ),
  },
  ...Object.entries({ ...COUNTS, ...RATES }).map(measureColumn),
  { header: "People at each level", kind: "wide", cell: (row) => <SupportLevels {...row} /> },
];

export function PrecinctResults({ precincts }: { precincts: PrecinctFigures[] }) {
  return (
    <SortedTable
      label="Results by precinct"
      columns={COLUMNS}
      rows={sorted(precincts, placeOf, "ascending")}
      sortedBy="Knocked"
      keyOf={({ precinct }) => precinct?.id ?? ""}
    />
  );
}
