import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { importReport } from "#backend/voter-import.ts";
import type { VoterImport } from "#domain/voters/list-summary.ts";
import { Button } from "#ui/button.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useAsk } from "#workspace/use-server.ts";

function reportName(fileName: string): string {
  return `${fileName.replace(/\.\w+$/, "")}-report.csv`;
}

/** Nothing, for an import that had no problem. */
export function ReportButton({ of: { id, file_name, skipped, warned } }: { of: VoterImport }) {
  const ask = useAsk();
  const download = useMutation({
    networkMode: "always",
    async mutationFn() {
      const pages = [];
      for await (const page of importReport(ask, id)) pages.push(page);
      downloadFile(reportName(file_name), "text/csv", new Blob(pages));
    },
  });
  if (skipped + warned === 0) return null;
  return (
    <>
      <Button disabled={download.isPending} onClick={() => download.mutate()}>
        <Download className="size-5" />
        Download report
      </Button>
      <WriteError
        title="No report"
        error={download.error?.message ?? null}
        className="mt-2 w-full"
      />
    </>
  );
}
