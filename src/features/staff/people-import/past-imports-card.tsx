import { useState } from "react";
import { Link } from "react-router-dom";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { describeMatching, type PeopleImport, storedIn } from "#domain/people/import/outcome.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { usePeopleImports } from "./calls.ts";
import { TakeBackDialog } from "./take-back-dialog.tsx";

function Standing({ source }: { source: PeopleImport }) {
  if (source.is_taken_back) {
    return <Badge>{storedIn(source) > 0 ? "Partly taken back" : "Taken back"}</Badge>;
  }
  return (
    <>
      {describeMatching(source) || "None"}{" "}
      {!source.is_finished && <Badge tone="waiting">Not finished: import the file again</Badge>}{" "}
      {source.people.to_review > 0 && (
        <Link to="/admin/people/review" className="font-bold text-action underline">
          Review them
        </Link>
      )}
    </>
  );
}

function actionFor(source: PeopleImport): string | null {
  if (!source.is_taken_back || storedIn(source) > 0) return "Take back";
  return source.opt_outs > 0 ? "Withdraw opt-outs" : null;
}

function columns(onTakeBack: (source: PeopleImport) => void): Column<PeopleImport>[] {
  return [
    {
      header: "File",
      cell: ({ file_name, created_at, tag }) => (
        <Named name={file_name}>
          {formatDateAndTime(created_at)}
          {tag && ` · Tag: ${tag}`}
        </Named>
      ),
    },
    { header: "Rows", kind: "wide", cell: (source) => <Standing source={source} /> },
    { header: "Opt-outs", kind: "figure", cell: ({ opt_outs }) => formatCount(opt_outs) },
    { header: "Yeses", kind: "figure", cell: ({ yeses }) => formatCount(yeses) },
    {
      header: "Actions",
      kind: "controls",
      cell: (source) =>
        actionFor(source) && (
          <Button onClick={() => onTakeBack(source)}>{actionFor(source)}</Button>
        ),
    },
  ];
}

export function PastImportsCard() {
  const { query, rows, paging } = usePeopleImports();
  const [mistake, setMistake] = useState<PeopleImport | null>(null);
  const [outcome, setOutcome] = useState("");

  function onDone(words: string): void {
    setMistake(null);
    setOutcome(words);
  }

  return (
    <Card title="Past imports">
      {outcome && (
        <Notice tone="good" className="mb-3">
          {outcome}
        </Notice>
      )}
      <Answer
        query={query}
        failure="Failed to load the imports"
        empty="Nobody has been imported yet."
      >
        {() => (
          <Table
            label="Past imports"
            columns={columns(setMistake)}
            rows={rows}
            keyOf={({ id }) => id}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {mistake && (
        <TakeBackDialog source={mistake} onDone={onDone} onClose={() => setMistake(null)} />
      )}
    </Card>
  );
}
