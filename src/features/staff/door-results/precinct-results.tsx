import { useState } from "react";
import { contactRate, type PrecinctFigures, supportRate } from "#domain/doors/figures.ts";
import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { formatPercent } from "#domain/figures/results.ts";
import { formatCount, naturally } from "#domain/formats/text.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { type Column, Named, type Sort, Table } from "#ui/table.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";

type Measure = (row: PrecinctFigures) => number | null;

const COUNTS: Record<string, Measure> = {
  Knocked: (row) => row.knocked,
  Canvassed: (row) => row.canvassed,
};

const RATES: Record<string, Measure> = { "Contact rate": contactRate, Supporting: supportRate };

function measureColumn([header, measure]: [string, Measure]): Column<PrecinctFigures> {
  const cell = (row: PrecinctFigures) =>
    header in RATES ? formatPercent(measure(row)) : formatCount(measure(row) ?? 0);
  return { header, cell, kind: "figure", isSortable: true };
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

const COLUMNS: Column<PrecinctFigures>[] = [
  {
    header: "Precinct",
    isSortable: true,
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

function byPlace({ precinct: one }: PrecinctFigures, { precinct: other }: PrecinctFigures): number {
  if (!one || !other) return Number(!one) - Number(!other);
  return naturally(one.county, other.county) || naturally(one.name, other.name);
}

function inOrder(rows: PrecinctFigures[], { header, direction }: Sort): PrecinctFigures[] {
  const measure = COUNTS[header] ?? RATES[header];
  const sign = direction === "ascending" ? 1 : -1;
  return [...rows].sort((a, b) =>
    measure
      ? sign * ((measure(a) ?? -1) - (measure(b) ?? -1)) || byPlace(a, b)
      : sign * byPlace(a, b),
  );
}

export function PrecinctResults({ precincts }: { precincts: PrecinctFigures[] }) {
  const [sort, setSort] = useState<Sort>({ header: "Knocked", direction: "descending" });
  const { shown, showMore } = useShowMore(inOrder(precincts, sort), 25, 100);

  function onSort(header: string) {
    const isRising =
      header === sort.header ? sort.direction === "descending" : header === "Precinct";
    setSort({ header, direction: isRising ? "ascending" : "descending" });
  }

  return (
    <>
      <Table
        label="Results by precinct"
        columns={COLUMNS}
        rows={shown}
        keyOf={({ precinct }) => precinct?.id ?? ""}
        {...{ sort, onSort }}
      />
      {showMore}
    </>
  );
}
