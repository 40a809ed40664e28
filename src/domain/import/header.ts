import { plural, tidyLine } from "#domain/formats/text.ts";
import { idKindCalled } from "#domain/voters/voter-id.ts";
import { fieldCalled, headerKey, NAME_FIELDS } from "./column-names.ts";
import { HEADER_WITHIN, MAX_COLUMNS } from "./limits.ts";
import { isEmailOrPhone } from "./reach.ts";
import { hasText, type Problem, type Row, type Table } from "./table.ts";

const filled = (cells: string[]) => cells.slice(0, MAX_COLUMNS).filter(hasText);
const holdsSomebody = ({ cells }: Row) => filled(cells).some(isEmailOrPhone);
const usedWidth = ({ cells }: Row) => cells.findLastIndex(hasText) + 1;

/** How many different fields these cells name. A file may know its people by their ids alone. */
export function fieldCount(cells: string[]): number {
  const fields = filled(cells).map((cell) => fieldCalled(cell) ?? idKindCalled(cell));
  return new Set(fields.filter(Boolean)).size;
}

/** The row that names the most fields before the first person under it, or -1. */
export function findHeader(rows: Row[]): number {
  let [best, most] = [-1, 0];
  for (const [index, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    if (holdsSomebody(row)) {
      if (most > 1) break;
      // A title may give the organizer's number, but one known word after it proves nothing.
      most = 1;
      continue;
    }
    const count = fieldCount(row.cells);
    if (count > most) [best, most] = [index, count];
  }
  return best;
}

/** A full first row with no digit or @ in it is nobody who could be reached. */
function isUnknownHeader([first, second]: Row[]): boolean {
  if (!first || !second || usedWidth(first) < usedWidth(second)) return false;
  return filled(first.cells).length === usedWidth(first) && !/@|\d{3}/.test(first.cells.join(" "));
}

export function columnName(column: number): string {
  const letters = (at: number): string =>
    at < 0 ? "" : letters(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));
  return `Column ${letters(column)}`;
}

/** `usual` is how many cells most rows have: some programs end each with a delimiter. */
function withFlaw(row: Row, width: number, usual: number): Row {
  if (row.flaw) return row;
  const counts = () => `has ${plural(row.cells.length, "cell")} where the header has ${width}`;
  if (usedWidth(row) > width) {
    const message = `The row ${counts()}. A cell with a comma in it needs quotation marks.`;
    return { ...row, flaw: { message, isFatal: true } };
  }
  // Empty cells at its end can hide that a comma has shifted the others.
  if (row.cells.length >= width && row.cells.length <= Math.max(width, usual)) return row;
  const message = `The row ${counts()}. Check that each value is in its column.`;
  return { ...row, flaw: { message, isFatal: false } };
}

/** A sheet for printing may have two lists side by side. */
function repeatedName(names: string[]): string | undefined {
  const ofPeople = filled(names).filter((name) => NAME_FIELDS.includes(fieldCalled(name)));
  const keys = ofPeople.map((name) => `${fieldCalled(name)} ${headerKey(name)}`);
  return ofPeople.find((_, at) => keys.indexOf(keys[at] ?? "") < at);
}

function aboutFile({ row, sheet }: Row, message: string): Problem {
  return { row, sheet, message, kind: "file" };
}

/** In a workbook a cell knows its column. In text, only the count of delimiters says. */
export function toTable(all: Row[], source: "text" | "workbook"): Table {
  const known = findHeader(all);
  const index = known < 0 && isUnknownHeader(all) ? 0 : known;
  const names = all[index]?.cells ?? [];
  const mayBeRagged = source === "text" && index >= 0;
  const isHeaderAgain = ({ cells }: Row) =>
    index >= 0 && cells.length === names.length && cells.every((cell, at) => cell === names[at]);
  const rows = all.slice(index + 1).filter((row) => !isHeaderAgain(row));
  const width = mayBeRagged
    ? Math.min(names.length, MAX_COLUMNS)
    : rows.reduce((most, row) => Math.max(most, usedWidth(row)), names.length);

  const lengths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const usual = Math.max(names.length, lengths[(lengths.length - 1) >> 1] ?? 0);

  const problems = all
    .slice(0, Math.max(index, 0))
    .filter(holdsSomebody)
    .map((row) => aboutFile(row, "This row stands above the header, so it was not read."));
  if (known < 0 && all[0]) {
    const message = "No column names were recognised, so the columns were guessed. Check them.";
    problems.push(aboutFile(all[0], message));
  }
  const [header, repeated] = [all[index], repeatedName(names)];
  if (header && repeated) {
    const message =
      `Two columns are called “${tidyLine(repeated)}”, and a row gives only one person. ` +
      "If people stand side by side, move them into one list.";
    problems.push(aboutFile(header, message));
  }
  return {
    headers: Array.from({ length: width }, (_, at) => tidyLine(names[at] ?? "") || columnName(at)),
    rows: mayBeRagged ? rows.map((row) => withFlaw(row, width, usual)) : rows,
    unit: "row",
    problems,
  };
}
