import { useMutation } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { useEffect } from "react";
import { fetchLabels, type ListRequest } from "#backend/list-export.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { ExportRemarks } from "#widgets/staff/export-remarks.tsx";
import { useAsk } from "#workspace/use-server.ts";
import { LABELS_A_SHEET, LabelSheets } from "./label-sheets.tsx";

function describeLabels(count: number): string {
  if (count === 0) return "There are no households to print.";
  return `${plural(count, "label")}, on ${plural(Math.ceil(count / LABELS_A_SHEET), "sheet")}.`;
}

/** The sheets stay until this closes, because a phone's `print()` returns before it has read the page. */
export function LabelsDialog({ request, onClose }: { request: ListRequest; onClose(): void }) {
  const ask = useAsk();
  // A retry starts anew, since the pages that were read are no longer kept.
  const run = useMutation({
    mutationFn: () => fetchLabels(ask, { ...request, id: crypto.randomUUID() }),
  });
  const labels = run.data?.labels;
  useEffect(() => {
    if (labels?.length) print();
  }, [labels]);

  return (
    <Dialog
      title="Print mailing labels"
      description="One for each household, in order of ZIP code. The campaign logs every export."
      onClose={onClose}
      onSubmit={() => (labels ? print() : run.mutate())}
      actions={
        <>
          <Button onClick={onClose}>{labels ? "Done" : "Cancel"}</Button>
          <Button type="submit" variant="primary" disabled={run.isPending || labels?.length === 0}>
            <Printer className="size-5" />
            Print
          </Button>
        </>
      }
    >
      <p>
        Use Avery 5160 sheets, with 30 labels each, and print at 100% scale. Labels are for a list
        of up to 6,000 people.
      </p>
      {run.isPending && <Loading />}
      {labels && <Notice tone="plain">{describeLabels(labels.length)}</Notice>}
      <ExportRemarks remarks={run.data?.remarks} />
      <WriteError title="Not printed" error={run.error?.message ?? null} />
      {labels && <LabelSheets labels={labels} />}
    </Dialog>
  );
}
