import { useMemo } from "react";
import { cellText } from "#domain/import/people.ts";
import { hasText, type Table } from "#domain/import/table.ts";
import {
  type Choices,
  holdsBirthDates,
  isUse,
  USES,
  withUse,
} from "#domain/people/import/choices.ts";
import { columnLabel } from "#domain/voters/column-uses.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { ColumnsPanel } from "#widgets/import/columns-panel.tsx";
import { ConsentFields } from "./consent-fields.tsx";

const LEAVE_OUT = { "": "Leave out" };
const ANY_USE = { ...LEAVE_OUT, ...USES };

/** An export can have ninety columns, most of them empty. Those are not offered. */
function filledColumns(table: Table) {
  return table.headers.flatMap((_, at, headers) => {
    const sample = table.rows.find(({ cells }) => hasText(cells[at] ?? ""))?.cells[at];
    if (sample === undefined) return [];
    const label = columnLabel(headers, at);
    return { at, label, sample: cellText(sample), isBirth: holdsBirthDates(table, at) };
  });
}

type ChoicesFormProps = { table: Table; choices: Choices; onChange(choices: Choices): void };

export function ChoicesForm({ table, choices, onChange }: ChoicesFormProps) {
  const columns = useMemo(() => filledColumns(table), [table]);
  const { uses } = choices;
  const used = columns.flatMap(({ at, label }) => {
    const use = uses[at];
    return use ? (use === "keep" ? label : USES[use]) : [];
  });

  return (
    <>
      <ColumnsPanel used={[...new Set(used)]} leftOut={columns.length - used.length} startsOpen>
        {columns.map(({ at, label, sample, isBirth }) => (
          <ChoiceField
            key={at}
            label={label}
            hint={
              <p className="mt-1 truncate text-muted text-sm">
                {isBirth && !uses[at] ? "A birth date is never imported" : sample}
              </p>
            }
            choices={isBirth && !uses[at] ? LEAVE_OUT : ANY_USE}
            value={uses[at] ?? ""}
            onChange={(use) => onChange(withUse(choices, at, isUse(use) ? use : null))}
          />
        ))}
      </ColumnsPanel>
      {uses.includes("support") && (
        <Checkbox
          label="In this file, 5 is the strongest support"
          description="Otherwise 1 is, as in VAN. The preview shows how each value is read."
          checked={choices.isScaleReversed}
          onChange={(isScaleReversed) => onChange({ ...choices, isScaleReversed })}
        />
      )}
      <TextField
        label="Tag everyone in the file (optional)"
        hint={<FieldNote>Such as “2026 volunteer”.</FieldNote>}
        className="max-w-md"
        maxLength={40}
        value={choices.tag}
        onChange={(tag) => onChange({ ...choices, tag })}
      />
      <ConsentFields
        columns={columns}
        consent={choices.consent}
        onChange={(consent) => onChange({ ...choices, consent })}
      />
    </>
  );
}
