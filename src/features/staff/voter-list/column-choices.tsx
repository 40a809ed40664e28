import type { OpenedList } from "#backend/voter-import.ts";
import { plural } from "#domain/formats/text.ts";
import { isBirthColumn } from "#domain/voters/birth-dates.ts";
import {
  type ColumnUses,
  columnLabel,
  columnsFor,
  isColumnUse,
  missingColumn,
  USE_LABELS,
  withoutUse,
  withUse,
} from "#domain/voters/column-uses.ts";
import { LIST_FIELDS } from "#domain/voters/list-columns.ts";
import { sampleOf } from "#domain/voters/list-preview.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { ColumnsPanel } from "#widgets/import/columns-panel.tsx";

const CHOICES = { "": "Leave out", ...LIST_FIELDS };
const KEPT_CHOICES = { ...CHOICES, kept: USE_LABELS.kept };
const BIRTH_CHOICES = { "": CHOICES[""], birth_year: CHOICES.birth_year };

export type ColumnsProps = { list: OpenedList; onChange(uses: ColumnUses): void };

export function ColumnChoices({ list: { layout, firstRows }, onChange }: ColumnsProps) {
  const { headers, uses, detected } = layout;
  const history = columnsFor(detected, "history");
  const others = [...headers.keys()].filter((at) => !history.includes(at));
  const withHistory = () => uses.map((use, at) => (history.includes(at) ? "history" : use));

  function choicesFor(at: number) {
    if (isBirthColumn(headers[at] ?? "")) return BIRTH_CHOICES;
    return uses[at] === "kept" ? KEPT_CHOICES : CHOICES;
  }

  return (
    <ColumnsPanel
      used={[...new Set(uses.flatMap((use) => (use && use !== "kept" ? USE_LABELS[use] : [])))]}
      startsOpen={missingColumn(uses) !== null}
    >
      {others.map((at) => (
        <ChoiceField
          key={at}
          label={columnLabel(headers, at)}
          hint={
            <p className="mt-1 truncate text-muted text-sm">{sampleOf(firstRows, layout, at)}</p>
          }
          choices={choicesFor(at)}
          value={uses[at] ?? ""}
          onChange={(chosen) => onChange(withUse(uses, at, isColumnUse(chosen) ? chosen : null))}
        />
      ))}
      {history.length > 0 && (
        <Checkbox
          label={USE_LABELS.history}
          description={`From ${plural(history.length, "column")}`}
          className="col-span-full"
          checked={uses.includes("history")}
          onChange={(isRead) => onChange(isRead ? withHistory() : withoutUse(uses, "history"))}
        />
      )}
    </ColumnsPanel>
  );
}
