import { useState } from "react";
import { type Imported, importPeople, previewPeople } from "#backend/people-import.ts";
import { plural } from "#domain/formats/text.ts";
import type { Table } from "#domain/import/table.ts";
import { type Choices, choicesProblem, detectChoices } from "#domain/people/import/choices.ts";
import { type JudgedRow, storedPeople } from "#domain/people/import/outcome.ts";
import { readRows } from "#domain/people/import/rows.ts";
import { Button } from "#ui/button.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useImportWork } from "./calls.ts";
import { ChoicesForm } from "./choices-form.tsx";
import { Plan } from "./plan.tsx";
import { ReportButton } from "./report-button.tsx";

const ACTIONS = "flex flex-wrap gap-2 max-md:*:grow";

type ImportStepsProps = {
  name: string;
  table: Table;
  onDone(done: Imported): void;
  onCancel(): void;
};

/** Choose, see what will happen, and only then store. */
export function ImportSteps({ name, table, onDone, onCancel }: ImportStepsProps) {
  const [choices, setChoices] = useState(() => detectChoices(table));
  const [part, setPart] = useState(0);
  const preview = useImportWork<void, JudgedRow[]>(async (ask) => {
    const problem = choicesProblem(table, choices);
    if (problem) throw new Error(problem);
    setPart(0);
    return previewPeople(ask, readRows(table, choices), setPart);
  });
  const importing = useImportWork((ask, rows: JudgedRow[]) => {
    setPart(0);
    return importPeople(ask, { name, choices, rows }, setPart);
  });

  function choose(chosen: Choices): void {
    setChoices(chosen);
    preview.reset();
  }

  const rows = preview.data;
  if (!rows) {
    return (
      <div className="grid grid-cols-1 gap-4">
        <fieldset disabled={preview.isPending} className="grid min-w-0 grid-cols-1 gap-4">
          <ChoicesForm table={table} choices={choices} onChange={choose} />
        </fieldset>
        <WriteError title="No preview" error={preview.error?.message ?? null} />
        {preview.isPending && <ProgressBar label="Checked so far" percent={100 * part} />}
        <div className={ACTIONS}>
          <Button variant="primary" disabled={preview.isPending} onClick={() => preview.mutate()}>
            {preview.isPending ? "Checking…" : "Preview"}
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    );
  }

  const count = storedPeople(rows).length;
  const start = () => importing.mutate(rows, { onSuccess: onDone });
  return (
    <div className="grid grid-cols-1 gap-4">
      <Plan table={table} choices={choices} rows={rows} />
      {importing.isPending && <ProgressBar label="Imported so far" percent={100 * part} />}
      <WriteError title="The import has stopped" error={importing.error?.message ?? null} />
      <p className="text-muted text-sm">
        {importing.isIdle
          ? "Nothing is stored until you import."
          : "What has been imported is kept. The same file with the same choices goes on from there."}
      </p>
      <div className={ACTIONS}>
        <Button variant="primary" disabled={count === 0 || importing.isPending} onClick={start}>
          {importing.isError ? "Resume" : `Import ${plural(count, "row")}`}
        </Button>
        {importing.isIdle && <Button onClick={preview.reset}>Change choices</Button>}
        {importing.isError && <Button onClick={onCancel}>Close</Button>}
        <ReportButton name={name} table={table} rows={rows} />
      </div>
    </div>
  );
}
