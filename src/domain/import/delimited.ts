import { fieldCount, findHeader } from "./header.ts";
import { checkColumns, checkRow, HEADER_WITHIN, LAST_ROW, TOO_MANY_ROWS } from "./limits.ts";
import { isEmailOrPhone } from "./reach.ts";
import { hasText, type Row, Unreadable } from "./table.ts";
import { RowReader } from "./text-rows.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\n|$)/i;
const MAY_REACH = /@|\d{3}[ .-]?\d{4}/;
const SAMPLE_LENGTH = 65_536;
const MOST_LINES_IN_A_ROW = 500;

function firstRows(text: string, delimiter: string): Row[] {
  const lines = text.trimStart().slice(0, SAMPLE_LENGTH).split("\n");
  const reader = new RowReader(delimiter, MOST_LINES_IN_A_ROW);
  const rows: Row[] = [];
  for (let at = 0; at < lines.length && rows.length < HEADER_WITHIN; ) {
    const { cells, length } = reader.read(lines, at);
    if (cells.some(hasText)) rows.push({ row: rows.length + 1, cells });
    at += length;
  }
  return rows;
}

/** The one that uncovers a header, or else the one that splits the most rows. */
function guessDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = firstRows(text, delimiter);
    const known = fieldCount(rows[findHeader(rows)]?.cells ?? []);
    return known * 2 * HEADER_WITHIN + rows.filter(({ cells }) => cells.length > 1).length;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** Excel hides a `SEP=` line, so it is not counted as a row. */
export function splitOffDelimiter(text: string): { delimiter: string; body: string } {
  const [line = "", declared] = SEPARATOR_LINE.exec(text) ?? [];
  const body = text.slice(line.length);
  return { delimiter: declared ?? guessDelimiter(body), body };
}

/** Whether it has a header or even columns, unlike lines that were typed freely. */
export function isTabular(body: string, delimiter: string): boolean {
  const rows = firstRows(body, delimiter);
  if (findHeader(rows) >= 0) return true;

  const people = rows.filter(({ cells }) => cells.some((cell) => MAY_REACH.test(cell)));
  const width = people[0]?.cells.length;
  if (width === undefined) return true;
  if (width === 1) return false;
  const isOnePerson = ({ cells }: Row) =>
    cells.filter((cell) => cell.includes("@")).length <= 1 &&
    !cells.some((cell) => cell.includes("<"));
  if (delimiter === "\t") return true;
  return people.every(
    (row) => row.cells.length === width && isOnePerson(row) && row.cells.some(isEmailOrPhone),
  );
}

/** The rows that hold anything, numbered as a spreadsheet would. Lines must end in LF. */
export function readDelimited(body: string, delimiter: string): Row[] {
  const lines = body.split("\n", LAST_ROW + 2);
  if (lines.length > LAST_ROW + 1) throw new Unreadable(TOO_MANY_ROWS);
  const reader = new RowReader(delimiter, MOST_LINES_IN_A_ROW);
  const rows: Row[] = [];
  for (let [at, row] = [0, 1]; at < lines.length; row++) {
    const { length, ...read } = reader.read(lines, at);
    at += length;
    const used = read.cells.findLastIndex(hasText) + 1;
    checkColumns(used);
    if (used > 0) checkRow(rows.push({ row, ...read }), row);
  }
  return rows;
}
