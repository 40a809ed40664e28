import { tidyLine } from "#domain/formats/text.ts";
import { columnName } from "#domain/import/header.ts";
import { HEADER_WITHIN } from "#domain/import/limits.ts";
import { type Row, Unreadable } from "#domain/import/table.ts";
import { holdsDate } from "./birth-dates.ts";
import type { ColumnUses } from "./column-uses.ts";
import { detectColumnUses, guessColumnUses } from "./detect-columns.ts";
import { type ElectionColumns, electionNamed } from "./history-columns.ts";
import { listFieldCalled } from "./list-columns.ts";
import { findHabits, type Habits, usualWidth } from "./list-habits.ts";
import { type EarlierLayout, recall } from "./remembered-columns.ts";

export type Layout = {
  headers: string[];
  uses: ColumnUses;
  /** The uses before staff changed any. */
  detected: ColumnUses;
  /** The uses that this file began with, from an earlier one with the same columns. */
  remembered?: { fileName: string; uses: ColumnUses };
  /** Those whose columns are used for "history" are read. */
  elections: ElectionColumns[];
  habits: Habits;
  /** The rows up to this one are titles and the header. */
  headerRow: number;
  /** For the rows that name neither a town nor a ZIP code. */
  town: string;
  /** For a file with no header. */
  note?: string;
};

/** No voter's row has so many cells that read as names of columns. */
const SURELY_A_HEADER = 5;

const knownCount = ({ cells }: Row) => new Set(cells.map(listFieldCalled).filter(Boolean)).size;

/** "2024 General" and "GENERAL-11/05/2024" are headers, for all their digits. */
const isSomebodys = (cell: string) =>
  (/^\s*\d+(?:$|[\s/-])/.test(cell) || holdsDate(cell)) && !electionNamed(cell, false);

function findHeader(rows: Row[]): Row | undefined {
  // Everybody has a house number or a ZIP code, and a header is sent to the server: it must be nobody.
  const candidates = rows
    .slice(0, HEADER_WITHIN)
    .filter((row) => knownCount(row) >= SURELY_A_HEADER || !row.cells.some(isSomebodys));
  const best = candidates.toSorted((one, other) => knownCount(other) - knownCount(one))[0];
  if (best && knownCount(best) > 1) return best;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return candidates.find((row) => row === rows[0] && row.cells.length === width);
}

function layoutOf(headers: string[], headerRow: number, rows: Row[], same?: EarlierLayout): Layout {
  const body = rows.filter((row) => isBodyRow(row, { headers, headerRow }) && !row.flaw);
  const { uses: named, elections } = detectColumnUses(headers, body);
  const isUnnamed = headers.every((header, at) => header === columnName(at));
  const detected = isUnnamed ? guessColumnUses(headers, body) : named;
  const remembered = same && { fileName: same.file_name, uses: recall(same, detected) };
  const uses = remembered?.uses ?? detected;
  const habits = findHabits(body, headers);
  return { headers, uses, detected, remembered, elections, habits, headerRow, town: "" };
}

function withoutHeader(rows: Row[], earlier: EarlierLayout[]): Layout {
  const width = usualWidth(rows);
  const same = earlier.find(({ headers }) => headers.length === width);
  const headers = same?.headers ?? Array.from({ length: width }, (_, at) => columnName(at));
  return {
    ...layoutOf(headers, 0, rows, same),
    note: same
      ? `This file has no header, so it takes the columns of ${same.file_name}.`
      : "This file has no header. If it is a later part of a list, import the first part before it.",
  };
}

/** From the first rows of a file. `earlier` has the latest import first. */
export function findLayout(rows: Row[], earlier: EarlierLayout[]): Layout {
  const header = findHeader(rows);
  if (!header) return withoutHeader(rows, earlier);
  if (header === rows.at(-1)) throw new Unreadable("The file has a header, and nobody under it.");
  const headers = header.cells.map((name, at) => tidyLine(name.slice(0, 80)) || columnName(at));
  const same = earlier.find((other) => String(other.headers) === String(headers));
  return layoutOf(headers, header.row, rows, same);
}

/** Neither a title nor the header, which comes again where parts were joined. */
export function isBodyRow(
  { row, cells }: Row,
  { headers, headerRow }: Pick<Layout, "headers" | "headerRow">,
): boolean {
  const isHeaderAgain = cells[0]?.trim() === headers[0] && cells[1]?.trim() === headers[1];
  return row > headerRow && !(cells.length > 1 && isHeaderAgain);
}
