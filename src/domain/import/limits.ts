import { formatCount } from "#domain/formats/text.ts";
import { Unreadable } from "./table.ts";

export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 500;
/** Empty rows are not counted, but nothing may stand below this one. */
const LAST_FILLED_ROW = 100_000;
/** A spreadsheet may save empty rows down to its very last. */
export const LAST_ROW = 1_048_576;
/** How many rows of titles may stand above the header. */
export const HEADER_WITHIN = 50;

const SPLIT_IT = "Split it into smaller files.";

export const TOO_LARGE = `The file is larger than the limit of 20 MB. ${SPLIT_IT}`;
export const UNPACKS_TOO_LARGE = `The workbook unpacks to more than the limit of 20 MB. ${SPLIT_IT}`;
export const TOO_MANY_ROWS = `The file has more than the limit of ${formatCount(MAX_ROWS)} rows. ${SPLIT_IT}`;

/** For a parser, which cannot yet tell people from the header and the titles. */
export function checkRow(count: number, row: number): void {
  if (row > LAST_FILLED_ROW) {
    throw new Unreadable(
      `Row ${formatCount(row)} is filled, far past the limit of ${formatCount(MAX_ROWS)} rows.`,
    );
  }
  if (count > MAX_ROWS + HEADER_WITHIN) throw new Unreadable(TOO_MANY_ROWS);
}

export function checkColumns(count: number): void {
  if (count <= MAX_COLUMNS) return;
  throw new Unreadable(
    `The file has more than the limit of ${MAX_COLUMNS} columns. Delete those you do not need.`,
  );
}
