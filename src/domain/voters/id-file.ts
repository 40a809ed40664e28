import { HEADER_WITHIN } from "#domain/import/limits.ts";
import { hasText, type Row, Unreadable } from "#domain/import/table.ts";
import { holdsDate } from "./birth-dates.ts";
import { listFieldCalled } from "./list-columns.ts";
import { type ListFile, readFirstRows, readPieces } from "./list-file.ts";
import { ID_KINDS, type IdKind, readVoterId } from "./voter-id.ts";

/** `kind` is null where no header says whose ids they are. */
export type IdColumn = { at: number; width: number; headerRow: number; kind: IdKind | null };

/** The row's id, or why it has none. */
type Found = { id: string } | { id: null; cause: string };

export type IdRow = Found & { line: number };

/** A line that was not used. */
export type LineProblem = { line: number; id: string | null; cause: string };

export const BATCH_IDS = 5000;

export const UNKNOWN_ID = "Nobody on the list has this id.";

const LIKE_A_HEADER = /^\D*(?:\bids?\b|number|voter)\D*$/i;

function namedColumn(rows: Row[]): IdColumn | undefined {
  for (const { row, cells } of rows.slice(0, HEADER_WITHIN)) {
    const fields = cells.map(listFieldCalled);
    const kind = ID_KINDS.find((each) => fields.includes(each));
    if (kind) return { at: fields.indexOf(kind), width: cells.length, headerRow: row, kind };
  }
  return undefined;
}

function onlyColumn(rows: Row[]): IdColumn | undefined {
  const firstId = rows.findIndex(({ cells }) => readVoterId(cells[0] ?? ""));
  if (firstId < 0 || rows.some(({ cells }) => cells.findLastIndex(hasText) > 0)) return undefined;
  // Anything else above the first id may be a damaged one, and is reported.
  const header = rows.slice(0, firstId).findLast(({ cells }) => LIKE_A_HEADER.test(cells[0] ?? ""));
  return { at: 0, width: 1, headerRow: header?.row ?? 0, kind: null };
}

/** The column that is named for ids, or the only column. Throws `Unreadable`. */
export async function findIdColumn(file: ListFile): Promise<IdColumn> {
  const rows = await readFirstRows(file);
  const column = namedColumn(rows) ?? onlyColumn(rows);
  if (!column) {
    throw new Unreadable(
      "No column of ids was recognised. Call it REGN_NUM or VANID, or give one id on each line.",
    );
  }
  if (column.headerRow === rows.at(-1)?.row) {
    throw new Unreadable("The file has a header, and no id under it.");
  }
  return column;
}

/** In a row whose cells have slipped, the one in this place could be a stranger's id, or a birth date. */
export function idIn({ cells, flaw }: Row, { at, width }: IdColumn): Found {
  if (flaw?.isFatal) return { id: null, cause: flaw.message };
  if (cells.findLastIndex(hasText) >= width) {
    const cause =
      "The row has more cells than the header. A cell with a comma needs quotation marks.";
    return { id: null, cause };
  }
  const cell = cells[at] ?? "";
  const id = holdsDate(cell) ? null : readVoterId(cell);
  return id === null ? { id, cause: "The line has no id that can be read." } : { id };
}

export async function* readIds(
  file: ListFile,
  column: IdColumn,
): AsyncGenerator<{ rows: IdRow[]; part: number }> {
  for await (const piece of readPieces(file)) {
    const rows = piece.rows
      .filter(({ row }) => row > column.headerRow)
      .map((row) => ({ line: row.row, ...idIn(row, column) }));
    for (let start = 0; start < rows.length; start += BATCH_IDS) {
      yield { rows: rows.slice(start, start + BATCH_IDS), part: piece.part };
    }
  }
}
