import type { OpenedList } from "#backend/voter-import.ts";
import { isBirthColumn } from "#domain/voters/birth-dates.ts";
import {
  isListField,
  LIST_FIELDS,
  type ListField,
  type ListMapping,
  missingColumn,
} from "#domain/voters/list-columns.ts";
import { isBodyRow, withColumn } from "#domain/voters/list-layout.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { ColumnsPanel } from "#widgets/import/columns-panel.tsx";

const CHOICES = { "": "Leave out", ...LIST_FIELDS };
const BIRTH_CHOICES = { "": CHOICES[""], birth_year: CHOICES.birth_year };

type ColumnChoicesProps = { list: OpenedList; onChange(mapping: ListMapping): void };

export function ColumnChoices({ list: { layout, firstRows }, onChange }: ColumnChoicesProps) {
  const { headers, mapping } = layout;
  const rows = firstRows.filter((row) => isBodyRow(row, layout));
  const fields = Object.keys(LIST_FIELDS) as ListField[];
  const columns = headers.map((header, at) => ({
    at,
    header,
    field: fields.find((field) => mapping[field] === at),
    sample: rows.find(({ cells }) => cells[at]?.trim())?.cells[at] ?? "Empty in the first rows",
  }));
  const used = columns.flatMap(({ field }) => (field ? LIST_FIELDS[field] : []));

  return (
    <ColumnsPanel
      used={used}
      leftOut={headers.length - used.length}
      startsOpen={missingColumn(mapping) !== null}
    >
      {columns.map(({ at, header, field, sample }) => (
        <ChoiceField
          key={at}
          label={headers.indexOf(header) < at ? `${header} (column ${at + 1})` : header}
          hint={<p className="mt-1 truncate text-muted text-sm">{sample}</p>}
          choices={isBirthColumn(header) ? BIRTH_CHOICES : CHOICES}
          value={field ?? ""}
          onChange={(chosen) => {
            if (isListField(chosen)) onChange(withColumn(mapping, chosen, at));
            else if (field) onChange(withColumn(mapping, field));
          }}
        />
      ))}
    </ColumnsPanel>
  );
}
