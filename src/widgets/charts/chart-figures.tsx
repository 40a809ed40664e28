import { useState } from "react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import { SortedTable } from "#ui/sorted-table.tsx";
import type { Column } from "#ui/table.tsx";
import type { ChartProps } from "./series.tsx";

/** A chart's figures as a table, for a keyboard, a screen reader, or whoever wants them exact. */
export function ChartFigures({ summary, across, labels, series, paths }: ChartProps) {
  const [isOpen, setIsOpen] = useState(false);
  const columns = series.map(
    ({ name, values }, place): Column<number> => ({
      header: name,
      kind: "figure",
      cell(at) {
        const value = values[at] ?? null;
        if (value === null) return "–";
        if (place > 0 || value === 0 || !paths?.[at]) return formatCount(value);
        return (
          <Link to={paths[at]} className="text-link inline-block min-w-6">
            {formatCount(value)}
          </Link>
        );
      },
    }),
  );
  return (
    <details
      className="not-open:-mb-2 print:hidden"
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary className="min-h-target w-fit cursor-pointer content-center font-bold text-muted text-sm">
        Show as a table
      </summary>
      {isOpen && (
        <SortedTable
          label={summary}
          columns={[{ header: across, cell: (at) => labels[at] }, ...columns]}
          rows={labels.map((_, at) => at)}
          keyOf={(at) => at}
        />
      )}
    </details>
  );
}
