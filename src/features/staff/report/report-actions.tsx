import { Download, Printer } from "lucide-react";
import { type Sheet, sheetAsCsv } from "#domain/report/sheet.ts";
import { Button } from "#ui/button.tsx";
import { downloadFile } from "#ui/download-file.ts";

/** `sheet` is undefined until the figures on the screen are those that were asked for. */
export function ReportActions({ sheet }: { sheet: Sheet | undefined }) {
  function save() {
    if (!sheet) return;
    downloadFile(`report-by-${sheet.by}-${sheet.report.today}.csv`, "text/csv", sheetAsCsv(sheet));
  }
  return (
    <>
      <Button disabled={!sheet} onClick={() => print()}>
        <Printer className="size-5" />
        Print
      </Button>
      <Button disabled={!sheet} onClick={save}>
        <Download className="size-5" />
        Export CSV
      </Button>
    </>
  );
}
