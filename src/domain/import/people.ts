import { isBlank, tidy } from "#domain/formats/text.ts";
import { type Field, NAME_FIELDS, rankOf } from "./column-names.ts";
import type { Mapping } from "./columns.ts";
import { type Cells, type Person, readPerson } from "./person.ts";
import type { Problem, Row, Table } from "./table.ts";

/** Past the longest value that fits any field, even in emoji: what is cut was too long anyway. */
const LONGEST_CELL = 4100;

const NOTHING = /^(?:n\/a|#n\/a|none|null|unknown|-{1,3}|—|\?)$/i;
const FAILED_FORMULA = /^#(?:ref!|name\?|value!|error!|n\/a)$/i;

/** Somebody is called Null, and "none" is a note. */
function isMissing(field: Field, text: string): boolean {
  if (isBlank(text)) return true;
  return field !== "notes" && (NAME_FIELDS.includes(field) ? FAILED_FORMULA : NOTHING).test(text);
}

/** Undoes the two ways of keeping a spreadsheet from computing a cell: '+1 712… and ="01234". */
export function cellText(cell: string): string {
  const text = tidy(cell.slice(0, LONGEST_CELL)).replace(
    /^'(?=\s*[=+\-@＝＋－＠]|[\t\r\n]|\d+$)/,
    "",
  );
  return (cell.startsWith("=") ? text.replace(/^="([^"]*)"$/, "$1") : text).trim();
}

function columnsByField(headers: string[], mapping: Mapping): Map<Field | null, number[]> {
  const ranks = headers.map(rankOf);
  const columns = [...ranks.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  return new Map(mapping.map((field) => [field, columns.filter((at) => mapping[at] === field)]));
}

export function cellReader(table: Table, mapping: Mapping): (row: Row) => Cells {
  const columns = columnsByField(table.headers, mapping);
  return (row) => (field) =>
    (columns.get(field) ?? [])
      .map((column) => cellText(row.cells[column] ?? ""))
      .filter((text) => !isMissing(field, text));
}

/** Every row gives a person or an "unusable" problem. */
export function readPeople(
  table: Table,
  mapping: Mapping,
): { people: Person[]; problems: Problem[] } {
  const cellsOf = cellReader(table, mapping);
  // In our own exports, a name is as its owner typed it.
  const isOwnExport = ["OK to e-mail", "Contact owner"].some((own) => table.headers.includes(own));

  const people: Person[] = [];
  const problems = [...table.problems];
  for (const row of table.rows) {
    const { cells: _, flaw, ...place } = row;
    const person = flaw?.isFatal ? flaw.message : readPerson(cellsOf(row), place, isOwnExport);
    if (typeof person === "string") {
      const message = flaw && !flaw.isFatal ? `${person} ${flaw.message}` : person;
      problems.push({ ...place, message, kind: "unusable" });
      continue;
    }
    if (flaw) person.warnings.push(flaw.message);
    people.push(person);
    for (const message of person.warnings) problems.push({ ...place, message, kind: "warning" });
  }
  return { people, problems };
}
