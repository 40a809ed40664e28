import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Imported } from "#backend/people-import.ts";
import { plural } from "#domain/formats/text.ts";
import { MAX_BYTES } from "#domain/import/limits.ts";
import type { Table } from "#domain/import/table.ts";
import { storedPeople } from "#domain/people/import/outcome.ts";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { FileButton } from "#widgets/import/file-button.tsx";
import { ImportSteps } from "./import-steps.tsx";
import { ReportButton } from "./report-button.tsx";

async function open(file: File): Promise<{ name: string; table: Table }> {
  const { readFileTable } = await import("#domain/import/read-table.ts");
  // One byte past the limit is enough to refuse it.
  const reading = readFileTable(new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()));
  if (reading.status === "unreadable") throw new Error(reading.cause);
  return { name: file.name, table: reading.table };
}

function Outcome({ name, done: { isRepeat, rows } }: { name: string; done: Imported }) {
  const stored = storedPeople(rows).length;
  const leftOut = rows.length - stored;
  return (
    <Notice tone={leftOut > 0 ? "waiting" : "good"}>
      <strong>
        {isRepeat
          ? `${name} had been imported with these choices already.`
          : `Imported ${plural(stored, "row")} from ${name}.`}
      </strong>{" "}
      {leftOut > 0 && `${plural(leftOut, "row was", "rows were")} left out. `}
      Past imports, below, shows how the matching stands.
    </Notice>
  );
}

export function ImportCard() {
  const [done, setDone] = useState<Imported | null>(null);
  const opening = useMutation({
    mutationFn: open,
    networkMode: "always",
    onMutate: () => setDone(null),
  });
  const file = opening.data;

  if (file && !done) {
    return (
      <Card title={`Import ${file.name}`}>
        <ImportSteps {...file} onDone={setDone} onCancel={opening.reset} />
      </Card>
    );
  }
  return (
    <Card title="New import">
      <div className="grid grid-cols-1 gap-3">
        {file && done ? (
          <Outcome name={file.name} done={done} />
        ) : (
          <p className="max-w-prose text-muted">
            A spreadsheet or CSV file with voter ids, e-mails, phone numbers, or names and
            addresses. You see what will happen before anything is stored, and can take it back
            afterward.
          </p>
        )}
        <WriteError title="Nothing was read" error={opening.error?.message ?? null} />
        <div className="flex flex-wrap gap-2 max-md:*:grow">
          <FileButton
            label="File of people"
            variant="primary"
            disabled={opening.isPending}
            onFile={opening.mutate}
          >
            {opening.isPending ? "Reading…" : `Choose ${done ? "another" : "a"} file`}
          </FileButton>
          {file && done && <ReportButton {...file} rows={done.rows} />}
        </div>
      </div>
    </Card>
  );
}
