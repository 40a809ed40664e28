import { useState } from "react";
import { plural } from "#domain/formats/text.ts";
import { columnLabel, MOST_KEPT_COLUMNS, withUse } from "#domain/voters/column-uses.ts";
import { columnsNamed, keepableColumns, sampleOf } from "#domain/voters/list-preview.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import type { ColumnsProps } from "./column-choices.tsx";

const LONGEST_SAMPLE = 40;

/** Names each column that is not read, and lets staff keep some as they are. */
export function LeftOutColumns({ list: { layout, firstRows }, onChange }: ColumnsProps) {
  const [isChoosing, setIsChoosing] = useState(false);
  const { headers, uses } = layout;
  const [leftOut, kept] = [columnsNamed(layout, null), columnsNamed(layout, "kept")];
  const keepable = keepableColumns(layout);
  if (leftOut.length + kept.length === 0) return null;

  return (
    <section aria-label="Other columns" className="grid gap-2 rounded-card border border-line p-4">
      {leftOut.length > 0 && (
        <p className="text-muted text-sm">
          <strong className="block text-base text-ink">
            {plural(leftOut.length, "column")} will be left out
          </strong>
          {leftOut.join(" · ")}
        </p>
      )}
      {kept.length > 0 && (
        <p className="text-muted text-sm">
          <strong className="block text-base text-ink">
            {plural(kept.length, "column")} will be kept for lists
          </strong>
          {kept.join(" · ")}
        </p>
      )}
      {keepable.length > 0 && (
        <Button
          className="md:justify-self-start"
          aria-expanded={isChoosing}
          onClick={() => setIsChoosing(!isChoosing)}
        >
          {isChoosing ? "Done choosing" : "Choose columns to keep"}
        </Button>
      )}
      {isChoosing && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-x-3 sm:grid-cols-2 lg:grid-cols-3">
          <legend className="mb-1 text-muted text-sm">
            Keep up to {MOST_KEPT_COLUMNS}, such as a vendor's score, to build lists with.
          </legend>
          {keepable.map((at) => (
            <Checkbox
              key={at}
              label={columnLabel(headers, at)}
              description={sampleOf(firstRows, layout, at).slice(0, LONGEST_SAMPLE)}
              checked={uses[at] === "kept"}
              disabled={uses[at] !== "kept" && kept.length >= MOST_KEPT_COLUMNS}
              onChange={(isKept) => onChange(withUse(uses, at, isKept ? "kept" : null))}
            />
          ))}
        </fieldset>
      )}
    </section>
  );
}
