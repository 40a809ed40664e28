import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import type { VoterImport } from "#domain/voters/list-summary.ts";
import { Badge } from "#ui/badge.tsx";
import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { usePastImports } from "./calls.ts";
import { ReportButton } from "./report-button.tsx";

const COUNTS = {
  added: "Added",
  updated: "Updated",
  unchanged: "Same",
  cancelled: "Cancelled",
  skipped: "Skipped",
} as const;

const COLUMNS: Column<VoterImport>[] = [
  {
    header: "File",
    cell: ({ file_name, started_at, finished_at, last_line }) => (
      <>
        <Named name={file_name}>{formatDateAndTime(started_at)}</Named>
        {!finished_at && (
          <Badge tone="waiting">
            Unfinished at line {formatCount(last_line)}: import it again to resume
          </Badge>
        )}
      </>
    ),
  },
  ...Object.entries(COUNTS).map(([count, header]) => ({
    header,
    kind: "figure" as const,
    cell: (run: VoterImport) => formatCount(run[count as keyof typeof COUNTS]),
  })),
  { header: "Report", kind: "controls", cell: (run) => <ReportButton of={run} /> },
];

export function PastImportsCard() {
  const { query, rows, paging } = usePastImports();
  return (
    <Card title="Past imports">
      <Answer
        query={query}
        failure="Failed to load the imports"
        empty="No list has been imported yet."
      >
        {() => <Table label="Past imports" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
      </Answer>
      <Pager {...paging} />
    </Card>
  );
}
