import type { Preview } from "#domain/contacts/import-preview.ts";
import { plural } from "#domain/formats/text.ts";
import { FIELD_LABELS, type Field } from "#domain/import/column-names.ts";
import type { Mapping } from "#domain/import/columns.ts";
import { SelectField } from "#ui/field.tsx";
import { ColumnsPanel } from "#widgets/import/columns-panel.tsx";

type ColumnsProps = { preview: Preview; onChange(mapping: Mapping): void };

/** An export can have ninety columns, most of them empty. Those are not offered. */
export function ColumnsCard({ preview, onChange }: ColumnsProps) {
  const { columns, mapping, mappingProblem } = preview;
  const filled = columns.map((column, at) => ({ ...column, at })).filter(({ sample }) => sample);
  const used = new Set(filled.flatMap(({ at }) => (mapping[at] ? FIELD_LABELS[mapping[at]] : [])));
  const leftOut = filled.filter(({ at }) => !mapping[at]).map(({ header }) => header);

  return (
    <div className="space-y-2">
      <ColumnsPanel used={[...used]} leftOut={0} startsOpen={mappingProblem !== null}>
        {filled.map(({ header, sample, at }) => (
          <SelectField
            key={at}
            label={header}
            hint={<p className="mt-1 truncate text-muted text-sm">{sample}</p>}
            value={mapping[at] ?? ""}
            onChange={(field) => onChange(mapping.with(at, (field || null) as Field | null))}
          >
            <option value="">Leave out</option>
            {Object.entries(FIELD_LABELS).map(([field, label]) => (
              <option key={field} value={field}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
      </ColumnsPanel>
      {leftOut.length > 0 && mappingProblem === null && (
        <p className="wrap-anywhere px-4 text-muted text-sm">
          <strong className="text-ink">{plural(leftOut.length, "column")} will be left out:</strong>{" "}
          {leftOut.join(" · ")}
        </p>
      )}
    </div>
  );
}
