import { formatCount, plural } from "#domain/formats/text.ts";
import { describeCounts, describeOutcome, type VoterImport } from "#domain/voters/list-summary.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { FileButton } from "#widgets/import/file-button.tsx";
import { ListReview } from "./list-review.tsx";
import { ReportButton } from "./report-button.tsx";
import { type ListImport, useListImport } from "./use-list-import.ts";

const ACTIONS = "flex flex-wrap gap-2 max-md:*:grow";

function Choosing({ work, done }: { work: ListImport; done?: VoterImport }) {
  return (
    <>
      {done ? (
        <Notice tone={done.skipped + done.warned > 0 ? "waiting" : "good"}>
          <strong>Finished {done.file_name}.</strong> {describeOutcome(done)}
          {done.warned > 0 && ` ${plural(done.warned, "row")} came in with a warning.`}
        </Notice>
      ) : (
        <p className="max-w-prose text-muted">
          The state's voter list, a VAN export, or any table of names and addresses. Importing again
          updates people, and keeps every visit. Of a birth date, only the year leaves the file.
        </p>
      )}
      <WriteError title="Nothing was read" error={work.opening.error?.message ?? null} />
      <div className={ACTIONS}>
        <FileButton
          label="Voter list file"
          variant="primary"
          disabled={work.opening.isPending}
          onFile={work.open}
        >
          {work.opening.isPending ? "Reading…" : `Choose ${done ? "another" : "a"} list`}
        </FileButton>
        {done && <ReportButton of={done} />}
      </div>
    </>
  );
}

function UnderWay({ work: { progress, importing, ...work } }: { work: ListImport }) {
  const soFar = importing.data ?? progress?.soFar;
  return (
    <>
      <ProgressBar label="Imported so far" percent={100 * (progress?.part ?? 0)} />
      <p className="tabular-nums">
        {progress?.resumedAfter ? `Resumed after line ${formatCount(progress.resumedAfter)}. ` : ""}
        {soFar ? `So far: ${describeCounts(soFar)}.` : "Nothing is imported yet."}
      </p>
      <WriteError title="The import has stopped" error={importing.error?.message ?? null} />
      <p className="text-muted text-sm">
        {importing.isPending ? "Keep this page open." : "What has been imported is kept."} Choosing
        the same file later goes on from where it stopped.
      </p>
      <div className={ACTIONS}>
        {importing.isPending ? (
          <Button onClick={work.stop}>Pause</Button>
        ) : (
          <>
            <Button variant="primary" onClick={work.start}>
              Resume
            </Button>
            <Button onClick={work.close}>Close</Button>
          </>
        )}
      </div>
    </>
  );
}

export function ImportCard() {
  const work = useListImport();
  const { list, importing } = work;
  const done = importing.data?.finished_at ? importing.data : undefined;
  return (
    <Card title={list && !done ? `Import ${list.file.name}` : "Import voters"}>
      <div className="grid grid-cols-1 gap-3">
        {(!list || done) && <Choosing work={work} done={done} />}
        {list && importing.isIdle && (
          <ListReview
            list={list}
            onChange={work.setLayout}
            onImport={work.start}
            onCancel={work.close}
          />
        )}
        {!done && !importing.isIdle && <UnderWay work={work} />}
      </div>
    </Card>
  );
}
