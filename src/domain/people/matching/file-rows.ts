import { detectColumns, mappingProblem } from "#domain/import/columns.ts";
import { firstNameFirst, joinName } from "#domain/import/names.ts";
import { cellReader, cellText } from "#domain/import/people.ts";
import { type Cells, readPerson } from "#domain/import/person.ts";
import type { Place, Row, Table } from "#domain/import/table.ts";
import { detectColumnUses } from "#domain/voters/detect-columns.ts";
import type { ListField } from "#domain/voters/list-columns.ts";
import { readVoterId } from "#domain/voters/voter-id.ts";
import { type Party, writtenParty } from "./party.ts";
import { type Probe, probeOf } from "./probes.ts";

/** A row of a contact file, ready to be matched. One that cannot be read has a cause, and nobody. */
export type FileRow = Place & { subject: Party; probe: Probe; problem?: string };

type Column = (field: ListField) => string;

const NOBODY = { name: null, email: null, phone: null, address: null, city: null, zip_code: null };

/** An import has no use for a column of middle names, and here they tell people apart. */
function wholeName(cells: Cells, column: Column, fallback: string): string {
  const [full = "", first = "", last = ""] = (["name", "firstName", "lastName"] as const).map(
    (field) => cells(field)[0],
  );
  const given = first && `${first} ${column("middle_name")}`.trim();
  const name = joinName(firstNameFirst(full), given, last) || fallback;
  return name && `${name} ${column("name_suffix")}`;
}

function readRow(row: Row, cells: Cells, column: Column): FileRow {
  const place = { row: row.row, sheet: row.sheet };
  const ids = { regn_num: readVoterId(column("regn_num")), van_id: readVoterId(column("van_id")) };
  if (row.flaw?.isFatal) {
    const subject = writtenParty("", NOBODY);
    return { ...place, subject, probe: probeOf(subject), problem: row.flaw.message };
  }

  // Someone who cannot be reached is no contact, and may still be a voter.
  const read = readPerson(cells, place, false);
  const person = typeof read === "string" ? undefined : read;
  const subject = writtenParty("", {
    ...NOBODY,
    ...person,
    name: wholeName(cells, column, person?.name ?? ""),
    city: person?.city ?? cells("city")[0] ?? null,
    zip_code: person?.zip ?? cells("zip")[0] ?? null,
  });
  return { ...place, subject, probe: { ...probeOf(subject), ...ids } };
}

/** Every row, or why nobody can be read. */
export function readFileRows(table: Table): FileRow[] | string {
  const mapping = detectColumns(table);
  const { uses } = detectColumnUses(table.headers, []);
  const has = (...fields: ListField[]) => fields.some((field) => uses.includes(field));
  const problem = mappingProblem(table, mapping);
  if (problem && !has("regn_num", "van_id", "name", "last_name")) return problem;

  const cellsOf = cellReader(table, mapping);
  return table.rows.map((row) =>
    readRow(row, cellsOf(row), (field) => cellText(row.cells[uses.indexOf(field)] ?? "")),
  );
}
