import { Download } from "lucide-react";
import type { Table } from "#domain/import/table.ts";
import { importReport, type JudgedRow } from "#domain/people/import/outcome.ts";
import { Button } from "#ui/button.tsx";
import { downloadFile } from "#ui/download-file.ts";

type ReportButtonProps = { name: string; table: Table; rows: JudgedRow[] };

export function ReportButton({ name, table, rows }: ReportButtonProps) {
  const reportName = `${name.replace(/\.\w+$/, "")}-report.csv`;
  return (
    <Button onClick={() => downloadFile(reportName, "text/csv", importReport(table, rows))}>
      <Download className="size-5" />
      Download report
    </Button>
  );
}
