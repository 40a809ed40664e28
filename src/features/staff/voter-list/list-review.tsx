import type { OpenedList } from "#backend/voter-import.ts";
import { type ColumnUses, missingColumn } from "#domain/voters/column-uses.ts";
import type { Layout } from "#domain/voters/list-layout.ts";
import { describeRemembered, layoutNotes } from "#domain/voters/list-preview.ts";
import { previewRows } from "#domain/voters/list-reader.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { ColumnChoices } from "./column-choices.tsx";
import { ComingChanges } from "./coming-changes.tsx";
import { FirstRows } from "./first-rows.tsx";
import { LeftOutColumns } from "./left-out-columns.tsx";

type ListReviewProps = {
  list: OpenedList;
  onChange(layout: Layout): void;
  onImport(): void;
  onCancel(): void;
};

export function ListReview({ list, onChange, onImport, onCancel }: ListReviewProps) {
  const { layout, firstRows } = list;
  const missing = missingColumn(layout.uses);
  const remembered = describeRemembered(layout);
  const setUses = (uses: ColumnUses) => onChange({ ...layout, uses });
  const forget = () => onChange({ ...layout, uses: layout.detected, remembered: undefined });
  return (
    <>
      {layoutNotes(layout).map((note) => (
        <Notice key={note} tone="plain">
          {note}
        </Notice>
      ))}
      {remembered && (
        <Notice
          tone="plain"
          action={
            <Button variant="quiet" onClick={forget}>
              Forget
            </Button>
          }
        >
          {remembered}
        </Notice>
      )}
      {missing && <Notice tone="alert">{missing} Choose the column below.</Notice>}
      <ColumnChoices list={list} onChange={setUses} />
      <LeftOutColumns list={list} onChange={setUses} />
      {!layout.uses.includes("city") && (
        <TextField
          label="Town, for the rows that name none"
          className="md:max-w-sm"
          maxLength={100}
          value={layout.town}
          onChange={(town) => onChange({ ...layout, town })}
        />
      )}
      {!missing && <FirstRows {...previewRows(firstRows, layout)} />}
      {!missing && <ComingChanges list={list} />}
      <div className="flex flex-wrap gap-2 max-md:*:grow">
        <Button variant="primary" disabled={missing !== null} onClick={onImport}>
          Import
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </>
  );
}
