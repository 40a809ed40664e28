import { useState } from "react";
import { describeMarking, type Marking, takeBack, unknownIdsReport } from "#backend/voter-marks.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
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
import { MarkDialog } from "./mark-dialog.tsx";
import { useListWork } from "./use-list-work.ts";

function columns(isBusy: boolean, onTakeBack: (file: IdFile) => void): Column<IdFile>[] {
  return [
    {
      header: "File",
      cell: (file) => <Named name={file.file_name}>{formatDateAndTime(file.marked_at)}</Named>,
    },
    { header: "Mark", cell: ({ tag }) => (tag === null ? "Has voted" : `Tag: ${tag}`) },
    { header: "Voters", kind: "figure", cell: ({ voters }) => formatCount(voters) },
    {
      header: "Actions",
      kind: "controls",
      cell: (file) =>
        file.is_taken_back ? (
          <Badge>Taken back</Badge>
        ) : (
          <Button disabled={isBusy} onClick={() => onTakeBack(file)}>
            Take back
          </Button>
        ),
    },
  ];
}

function Outcome({ marking }: { marking: Marking }) {
  const hasUnknown = marking.unknown.length > 0;
  const download = () => downloadFile("unknown-ids.csv", "text/csv", unknownIdsReport(marking));
  return (
    <Notice
      tone={hasUnknown ? "waiting" : "good"}
      action={
        hasUnknown && (
          <Button variant="quiet" onClick={download}>
            Report
          </Button>
        )
      }
    >
      {describeMarking(marking)}
    </Notice>
  );
}

export function IdFilesCard() {
  const [file, setFile] = useState<File | null>(null);
  const [marking, setMarking] = useState<Marking | null>(null);
  const [mistake, setMistake] = useState<IdFile | null>(null);
  const takingBack = useListWork(takeBack);
  const { query, rows, paging } = useIdFiles();

  function onDone(done: Marking): void {
    setFile(null);
    setMarking(done);
    takingBack.reset();
  }

  function onConfirm({ id }: IdFile): void {
    setMistake(null);
    setMarking(null);
    takingBack.mutate(id);
  }

  return (
    <Card title="Tags, and who has voted">
      <div className="grid grid-cols-1 gap-3">
        <p className="max-w-prose text-muted">
          A file of voter ids or VAN ids tags its people for a round, or takes those who have voted
          off the walk lists.
        </p>
        <FileButton label="File of ids" className="md:justify-self-start" onFile={setFile}>
          Choose a file of ids
        </FileButton>
        {marking && <Outcome marking={marking} />}
        {takingBack.isPending && <Notice tone="plain">Taking it back…</Notice>}
        {takingBack.isSuccess && (
          <Notice tone="good">Took the mark off {plural(takingBack.data, "voter")}.</Notice>
        )}
        <WriteError title="Not taken back" error={takingBack.error?.message ?? null} />
        <Answer
          query={query}
          failure="Failed to load the files"
          empty="No file of ids has been used yet."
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
          description="Its voters lose the mark, except those whom another file gave it too."
          confirm="Take back"
          onConfirm={() => onConfirm(mistake)}
          onClose={() => setMistake(null)}
        />
      )}
    </Card>
  );
}
