import type { ReactNode } from "react";
import { formatCount, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { ExportRemarks } from "./export-remarks.tsx";
import { type Exported, type ExportSource, useExport } from "./use-export.ts";

const countOf = ({ file, rows }: Exported) => plural(rows, file.noun, file.nouns);

/** A toast would be gone before these were read. */
const hasMoreToSay = ({ file, rows }: Exported) => rows === 0 || Boolean(file.remarks?.length);

function Outcome({ file, rows }: Exported) {
  return (
    <>
      <Notice tone={rows > 0 ? "good" : "plain"}>
        {rows > 0
          ? `Exported ${countOf({ file, rows })}.`
          : `There are no ${file.nouns ?? `${file.noun}s`} to export, so no file was saved.`}
      </Notice>
      <ExportRemarks remarks={file.remarks} />
    </>
  );
}

type ExportDialogProps = {
  title: string;
  description: string;
  file: ExportSource;
  /** Shown under the children, with a way to export another file in this one's place. */
  others?(start: (file: ExportSource) => void): ReactNode;
  onClose(): void;
  /** Shown until it starts. */
  children: ReactNode;
};

export function ExportDialog(props: ExportDialogProps) {
  const { title, description, file, others, onClose, children } = props;
  const toast = useToast();
  const { progress, run } = useExport((exported) => {
    if (hasMoreToSay(exported)) return;
    toast({ title: `Exported ${countOf(exported)}` });
    onClose();
  });

  return (
    <Dialog
      title={title}
      description={`${description} The campaign logs every export.`}
      onClose={onClose}
      onSubmit={() => run.mutate(run.variables ?? file)}
      actions={
        <>
          <Button variant={run.data ? "primary" : "secondary"} onClick={onClose}>
            {run.data ? "Done" : "Cancel"}
          </Button>
          {!run.data && (
            <Button type="submit" variant="primary" disabled={run.isPending}>
              {run.isError ? "Try again" : "Export"}
            </Button>
          )}
        </>
      }
    >
      {run.data ? (
        <Outcome {...run.data} />
      ) : !run.isPending && !progress ? (
        <>
          <p>{children}</p>
          {run.isIdle && others?.(run.mutate)}
        </>
      ) : (
        <>
          <ProgressBar
            label="Exported"
            percent={progress?.total ? (100 * progress.rows) / progress.total : 0}
          />
          <p className="text-muted tabular-nums">
            {progress
              ? `${formatCount(progress.rows)} of ${countOf({ ...progress, rows: progress.total })}`
              : "Counting…"}
          </p>
        </>
      )}
      <WriteError title="The export has stopped" error={run.error?.message ?? null} />
    </Dialog>
  );
}
