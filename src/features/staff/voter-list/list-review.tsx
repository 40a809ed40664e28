import type { OpenedList } from "#backend/voter-import.ts";
import { plural } from "#domain/formats/text.ts";
import { missingColumn } from "#domain/voters/list-columns.ts";
import type { Layout } from "#domain/voters/list-layout.ts";
import { type Batch, previewRows } from "#domain/voters/list-reader.ts";
import { addressOf, type ListedVoter, nameOf } from "#domain/voters/listed-voter.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { ColumnChoices } from "./column-choices.tsx";

const ROWS_SHOWN = 5;

const COLUMNS: Column<ListedVoter>[] = [
  { header: "Voter", cell: (voter) => <Named name={nameOf(voter)}>{addressOf(voter)}</Named> },
  {
    header: "Id",
    cell: ({ regn_num, van_id }) => (
      <span className="whitespace-nowrap">{regn_num ?? van_id ?? "None"}</span>
    ),
  },
  { header: "Party", cell: ({ party }) => party ?? "Not given" },
  { header: "Precinct", cell: ({ precinct }) => precinct || "Not given" },
];

function FirstRows({ voters, problems }: Batch) {
  const skipped = problems.filter(({ is_skipped }) => is_skipped).length;
  return (
    <>
      {voters.length > 0 && (
        <Table
          label="The first rows"
          columns={COLUMNS}
          rows={voters.slice(0, ROWS_SHOWN)}
          keyOf={({ line }) => line}
        />
      )}
      {problems.length > 0 && (
        <Notice tone="waiting">
          <strong>
            Of the first {plural(voters.length + skipped, "row")},{" "}
            {plural(problems.length, "has", "have")} a problem.
          </strong>
          <ul>
            {problems.slice(0, ROWS_SHOWN).map(({ line, cause }) => (
              <li key={line}>
                Line {line}: {cause}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

type ListReviewProps = {
  list: OpenedList;
  onChange(layout: Layout): void;
  onImport(): void;
  onCancel(): void;
};

export function ListReview({ list, onChange, onImport, onCancel }: ListReviewProps) {
  const { layout, firstRows } = list;
  const missing = missingColumn(layout.mapping);
  return (
    <>
      {layout.note && <Notice tone="plain">{layout.note}</Notice>}
      {missing && <Notice tone="alert">{missing} Choose it below.</Notice>}
      <ColumnChoices list={list} onChange={(mapping) => onChange({ ...layout, mapping })} />
      {layout.mapping.city === undefined && (
        <TextField
          label="Town, for the rows that name none"
          className="md:max-w-sm"
          maxLength={100}
          value={layout.town}
          onChange={(town) => onChange({ ...layout, town })}
        />
      )}
      {!missing && <FirstRows {...previewRows(firstRows, layout)} />}
      <div className="flex flex-wrap gap-2 max-md:*:grow">
        <Button variant="primary" disabled={missing !== null} onClick={onImport}>
          Import
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </>
  );
}
