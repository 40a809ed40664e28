import type { Dialed } from "#domain/calls/bank-figures.ts";
import { formatPercent, percent } from "#domain/figures/results.ts";
import type { Column } from "#ui/table.tsx";
import { countColumn } from "#widgets/figures/count-column.ts";

export const contactRateOf = ({ calls, conversations }: Dialed) =>
  formatPercent(percent(conversations, calls));

export const DIALED_COLUMNS: Column<Dialed>[] = [
  countColumn("Calls", "calls"),
  countColumn("Talks", "conversations"),
  {
    header: "Contact rate",
    kind: "figure",
    cell: contactRateOf,
    sortBy: ({ calls, conversations }) => percent(conversations, calls),
  },
];
