import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { type Area, type Figure, queryFor, type Tally } from "#domain/voting/turnout.ts";
import { Button } from "#ui/button.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import type { Column } from "#ui/table.tsx";

const LABELS = { identified: "Identified", voted: "Voted", left: "Left" };
const FIGURES = ["identified", "voted", "left"] as const;

export const peoplePath = (figure: Figure, area: Area) =>
  `/admin/lists/new?${queryFor(figure, area)}`;

type FigureProps = { tally: Tally; figure: keyof typeof LABELS; className: string };

function FigureLink({ tally, figure, ...link }: FigureProps & { children: ReactNode }) {
  const label = `${formatCount(tally[figure])} ${figure}: ${tally.area.title}`;
  return <Link to={peoplePath(figure, tally.area)} aria-label={label} {...link} />;
}

const percentOf = ({ voted, identified }: Tally) => percent(voted, identified) ?? 0;

function Share({ tally }: { tally: Tally }) {
  return (
    <div className="flex items-center gap-2 md:min-w-32">
      <ProgressBar label={`Voted: ${tally.area.title}`} percent={percentOf(tally)} />
      <span className="min-w-12 shrink-0 text-right tabular-nums">
        {formatPercent(percentOf(tally))}
      </span>
    </div>
  );
}

export function Totals({ tally }: { tally: Tally }) {
  return (
    <div className="grid grid-cols-3 gap-2 md:gap-3">
      {FIGURES.map((figure) => (
        <FigureLink
          key={figure}
          {...{ tally, figure }}
          className="rounded-card border border-line bg-surface px-3 py-2 hover:bg-sunken md:px-5"
        >
          <span className="block font-display font-semibold text-2xl wrap-normal md:text-4xl">
            {formatCount(tally[figure])}
          </span>{" "}
          <span className="text-link font-bold wrap-normal">{LABELS[figure]}</span>
        </FigureLink>
      ))}
      <div className="col-span-full">
        <Share tally={tally} />
      </div>
    </div>
  );
}

/** It is watched all day, so a district's counties or a county's precincts fit on one page. */
const ON_ONE_BOARD = 200;

type PartsProps = { of: Tally; header: string; onPass(tally: Tally): void };

export function Parts({ of, header, onPass }: PartsProps) {
  const target = "text-link inline-flex min-h-target min-w-target items-center";
  const columns: Column<Tally>[] = [
    {
      header,
      sortBy: ({ label }) => label,
      cell: ({ key, label, parts }) =>
        parts.length > 0 ? (
          <Link to={`?${new URLSearchParams({ county: key })}`} className={`${target} font-bold`}>
            {label}
          </Link>
        ) : (
          <strong>{label}</strong>
        ),
    },
    ...FIGURES.map((figure) => ({
      header: LABELS[figure],
      kind: "figure" as const,
      sortBy: (tally: Tally) => tally[figure],
      cell: (tally: Tally) => (
        <FigureLink {...{ tally, figure }} className={`${target} md:justify-end`}>
          {formatCount(tally[figure])}
        </FigureLink>
      ),
    })),
    {
      header: "Turnout",
      sortBy: percentOf,
      kind: "figure",
      cell: (tally) => (
        <span className="inline-flex min-h-target items-center">
          {formatPercent(percentOf(tally))}
        </span>
      ),
    },
    {
      header: "Next pass",
      kind: "controls",
      cell: (tally) =>
        tally.left > 0 && (
          <Button aria-label={`Next pass: ${tally.area.title}`} onClick={() => onPass(tally)}>
            Next pass
          </Button>
        ),
    },
  ];
  return (
    <SortedTable
      key={of.key}
      rowsPerPage={ON_ONE_BOARD}
      label={of.label}
      columns={columns}
      rows={of.parts}
      keyOf={({ key }) => key}
    />
  );
}
