import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { localDay } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useAsk } from "#workspace/use-server.ts";
import { type AnyPagedFile, type ExportProgress, exportPage } from "./export-pages.ts";

/** No file is saved until it is whole. After a failure it goes on from where it stopped. */
function useExport(file: AnyPagedFile, onSaved: (rows: number) => void) {
  const ask = useAsk();
  const [progress, setProgress] = useState<ExportProgress | null>(null);
  // Blobs, which the browser can keep on disk.
  const pieces = useRef<Blob[]>([]);
  const isWanted = useRef(true);
  useEffect(() => {
    isWanted.current = true;
    return () => {
      isWanted.current = false;
    };
  }, []);

  const run = useMutation({
    async mutationFn() {
      let sofar = progress;
      do {
        const page = await exportPage(file, ask, sofar);
        if (!isWanted.current) return;
        pieces.current.push(new Blob([page.text]));
        sofar = page.progress;
        setProgress(sofar);
      } while (sofar.next);
      const name = `${file.name}-${localDay(Date.now())}.csv`;
      downloadFile(name, "text/csv;charset=utf-8", new Blob(pieces.current));
      onSaved(sofar.rows);
    },
  });
  return { progress, run };
}

type ExportDialogProps = {
  title: string;
  description: string;
  file: AnyPagedFile;
  onClose(): void;
  /** Shown until it starts. */
  children: ReactNode;
};

export function ExportDialog({ title, description, file, onClose, children }: ExportDialogProps) {
  const toast = useToast();
  const { progress, run } = useExport(file, (rows) => {
    toast({ title: `Exported ${plural(rows, file.noun)}` });
    onClose();
  });

  return (
    <Dialog
      title={title}
      description={`${description} The campaign logs every export.`}
      onClose={onClose}
      onSubmit={() => run.mutate()}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={run.isPending}>
            {run.isError ? "Try again" : "Export"}
          </Button>
        </>
      }
    >
      {!run.isPending && !progress ? (
        <p>{children}</p>
      ) : (
        <>
          <ProgressBar
            label="Exported"
            percent={progress?.total ? (100 * progress.rows) / progress.total : 0}
          />
          <p className="text-muted tabular-nums">
            {progress
              ? `${formatCount(progress.rows)} of ${plural(progress.total, file.noun)}`
              : `Counting the ${file.noun}s…`}
          </p>
        </>
      )}
      <WriteError title="The export has stopped" error={run.error?.message ?? null} />
    </Dialog>
  );
}
