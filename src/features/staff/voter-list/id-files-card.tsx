import { useState } from "react";
import { problemsReport, takeBack } from "#backend/voter-marks.ts";
import { formatDate, formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { downloadFile } from "#ui/download-file.ts";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { FileButton } from "#widgets/import/file-button.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type IdFile, useIdFiles } from "./calls.ts";
import { CurrentElection } from "./current-election.tsx";
import { MarkDialog, type Outcome } from "./mark-dialog.tsx";
import { useListWork } from "./use-list-work.ts";

function markOf({ tag, has_standings, election_day }: IdFile): string {
  if (tag !== null) return `Tag: ${tag}`;
  const mark = has_standings ? "Ballots" : "Has voted";
  return election_day ? `${mark}: ${formatDate(election_day)}` : mark;
}

function columns(isBusy: boolean, onTakeBack: (file: IdFile) => void): Column<IdFile>[] {
  return [
    {
      header: "File",
      cell: ({ file_name, marked_at, unfinished }) => (
        <>
          <Named name={file_name}>{formatDateAndTime(marked_at)}</Named>
          {unfinished && !isBusy && (
            <Badge tone="waiting">
              {unfinished === "storing"
                ? "Not finished: choose the file again"
                : "Partly taken back"}
            </Badge>
          )}
        </>
      ),
    },
    { header: "Mark", cell: markOf },
    { header: "Voters", kind: "figure", cell: ({ voters }) => formatCount(voters) },
    {
      header: "Actions",
      kind: "controls",
      cell: (file) =>
        file.is_taken_back ? (
          <Badge>Taken back</Badge>
        ) : (
          <Button disabled={isBusy} onClick={() => onTakeBack(file)}>
            {file.unfinished === "taking_back" ? "Take back the rest" : "Take back"}
          </Button>
        ),
    },
  ];
}

export function OutcomeNotice({ outcome: { words, problems } }: { outcome: Outcome }) {
  const hasProblems = problems.length > 0;
  const download = () => downloadFile("unused-lines.csv", "text/csv", problemsReport(problems));
  return (
    <Notice
      tone={hasProblems ? "waiting" : "good"}
      action={
        hasProblems && (
          <Button variant="quiet" onClick={download}>
            Report
          </Button>
        )
      }
    >
      {words}
    </Notice>
  );
}

export function IdFilesCard() {
  const [file, setFile] = useState<File | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [mistake, setMistake] = useState<IdFile | null>(null);
  const takingBack = useListWork(takeBack);
  const { query, rows, paging } = useIdFiles();

  function onDone(done: Outcome): void {
    setFile(null);
    setOutcome(done);
    takingBack.reset();
  }

  function onConfirm({ id }: IdFile): void {
    setMistake(null);
    setOutcome(null);
    takingBack.mutate(id);
  }

  return (
    <Card title="Ballots and tags">
      <div className="grid grid-cols-1 gap-3">
        <p className="max-w-prose text-muted">
          An absentee file from a county or the state says how each ballot stands, and takes those
          who have voted off the walk lists. A file of voter ids or VAN ids can also tag its people.
        </p>
        <CurrentElection />
        <FileButton label="File of ids" className="md:justify-self-start" onFile={setFile}>
          Choose a file of ballots or ids
        </FileButton>
        {outcome && <OutcomeNotice outcome={outcome} />}
        {takingBack.isPending && <Notice tone="plain">Taking it back…</Notice>}
        {takingBack.isSuccess && <Notice tone="good">{takingBack.data}</Notice>}
        <WriteError title="Not taken back" error={takingBack.error?.message ?? null} />
        <Answer
          query={query}
          failure="Failed to load the files"
          empty="No file of ballots or ids has been used yet."
        >
          {() => (
            <Table
              label="Files of ids"
              columns={columns(takingBack.isPending, setMistake)}
              rows={rows}
              keyOf={({ id }) => id}
            />
          )}
        </Answer>
      </div>
      <Pager {...paging} />
      {file && <MarkDialog file={file} onDone={onDone} onClose={() => setFile(null)} />}
      {mistake && (
        <ConfirmDialog
          title={`Take back ${mistake.file_name}?`}
          description={
            mistake.tag === null
              ? "Each of its voters’ ballots goes back to what the other files say."
              : "Its voters lose the tag, except those whom another file gave it too."
          }
          confirm="Take back"
          onConfirm={() => onConfirm(mistake)}
          onClose={() => setMistake(null)}
        />
      )}
    </Card>
  );
}
