import { isBlank, tidy } from "#domain/formats/text.ts";
import { addressNumberOf } from "./address-columns.ts";
import {
  type Field,
  isAddressField,
  labelColumnOf,
  NAME_FIELDS,
  phoneKindCalled,
  rankOf,
} from "./column-names.ts";
import { isOwnExport, type Mapping } from "./columns.ts";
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

type Text = (column: number | undefined) => string;

/** Google labels each number in a column beside it, and joins several of both with " ::: ". */
function phonesIn(text: Text, columns: number[], labels: Array<number | undefined>): string[] {
  const phones = columns.flatMap((column) => {
    const kinds = text(labels[column]).split(":::").map(phoneKindCalled);
    return text(column)
      .split(":::", 20)
      .map((number, at) => ({ number: number.trim(), kind: kinds[at] ?? kinds[0] }))
      .filter(({ number, kind }) => kind !== "fax" && !isMissing("phone", number));
  });
  return phones
    .sort((one, other) => Number(other.kind === "mobile") - Number(one.kind === "mobile"))
    .map(({ number }) => number);
}

export function cellReader({ headers }: Table, mapping: Mapping): (row: Row) => Cells {
  const columns = columnsByField(headers, mapping);
  const labels = mapping.map((field, at) => {
    const label = field === "phone" || field === "address" ? labelColumnOf(headers, at) : undefined;
    return mapping[label ?? -1] === "label" ? label : undefined;
  });
  // Of Google's "Address 1" and "Address 2", a row gives the home, or else the first.
  const numbers = headers.map(addressNumberOf);
  const numbered = (columns.get("address") ?? []).filter((at) => numbers[at]).sort((a, b) => a - b);

  return (row) => {
    const text: Text = (column) => cellText(row.cells[column ?? -1] ?? "");
    const filled = numbered.filter(text);
    const chosen =
      numbers[filled.find((at) => /home/i.test(text(labels[at]))) ?? filled[0] ?? -1] ?? "1";
    return (field) => {
      const all = columns.get(field) ?? [];
      if (field === "phone") {
        const areaCode = text(columns.get("areaCode")?.[0]);
        return phonesIn(text, all, labels).map((number) =>
          areaCode && /^\d{3}\D?\d{4}$/.test(number) ? `${areaCode} ${number}` : number,
        );
      }
      return all
        .filter((at) => !isAddressField(field) || (numbers[at] ?? chosen) === chosen)
        .map(text)
        .filter((cell) => !isMissing(field, cell));
    };
  };
}

/** Every row gives a person or an "unusable" problem. */
export function readPeople(
  table: Table,
  mapping: Mapping,
): { people: Person[]; problems: Problem[] } {
  const cellsOf = cellReader(table, mapping);
  // In our own exports, a name is as its owner typed it.
  const keepsNameOrder = isOwnExport(table.headers);

  const people: Person[] = [];
  const problems = [...table.problems];
  for (const row of table.rows) {
    const { cells: _, flaw, ...place } = row;
    const person = flaw?.isFatal ? flaw.message : readPerson(cellsOf(row), place, keepsNameOrder);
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
