import { formatPercent, percent, type Results } from "#domain/figures/results.ts";
import type { Column } from "#ui/table.tsx";
import { countColumn } from "#widgets/figures/count-column.ts";

export const RESULT_COLUMNS: Column<Results>[] = [
  countColumn("Contacts", "total_contacts"),
  countColumn("Invited", "invites_sent"),
  countColumn("Joined", "conversions"),
  {
    header: "Conversion",
    kind: "figure",
    cell: (row) => formatPercent(percent(row.conversions, row.total_contacts)),
    sortBy: (row) => percent(row.conversions, row.total_contacts),
  },
];
