import Papa from "papaparse";
import type { Row } from "./table.ts";

const UNCLOSED_QUOTE = {
  message: 'A quotation mark (") is not closed at the end of its cell.',
  isFatal: true,
};

/** No row has more cells that hold line breaks. */
const MOST_TRIES = 10;

/** People type a space after a comma, and the parser sees a quoted cell only without one. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const edge = `[\\n${delimiter.replace(/[\\\]]/, "\\$&")}]`;
  // Cells with no space match too, so that what is inside them is passed over.
  const cell = `(^|${edge}) {0,9}("[^"]*(?:""[^"]*){0,999}")(?= {0,9}(?:${edge}|$))`;
  return text.replace(new RegExp(cell, "g"), "$1$2");
}

/** Most quoted cells need no quotes, and splitting is far quicker than parsing. Null if any does. */
function simpleCellsOf(text: string, delimiter: string): string[] | null {
  const cells = text.split(delimiter);
  let unseen = text.indexOf('"');
  for (let at = 0, start = 0; unseen >= 0; at++) {
    const cell = cells[at] ?? "";
    const end = start + cell.length;
    if (unseen < end) {
      if (unseen > start || text.indexOf('"', start + 1) !== end - 1) return null;
      cells[at] = cell.slice(1, -1);
      unseen = text.indexOf('"', end);
    }
    start = end + delimiter.length;
  }
  return cells;
}

/** Null when a quotation mark is left open. */
function cellsOf(text: string, delimiter: string): string[] | null {
  const simple = text.includes("\n") ? null : simpleCellsOf(text, delimiter);
  if (simple) return simple;
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const parsed: Papa.ParseResult<string[]> = parser.parse(closeUpQuotes(text, delimiter), 0, false);
  return parsed.errors.length === 0 && parsed.data.length === 1 ? (parsed.data[0] ?? []) : null;
}

const SHAPES = [/^\S+@\S+$/, /^[\d ()+./-]+$/, /^\d+\S* [a-z\d]/i, /^[a-z]{1,3}\d{4,}$/i];

/** Which of an e-mail, a number, a street and an id the cell looks like, or -1. */
const shapeOf = (cell = "") => SHAPES.findIndex((shape) => shape.test(cell.trim().slice(0, 100)));

/** Reads delimited lines as rows. A cell may hold line breaks, but a stray quotation mark costs only its own line. */
export class RowReader {
  readonly #delimiter: string;
  readonly #mostLines: number;
  /** The most cells that a row has had. */
  #width = 0;

  constructor(delimiter: string, mostLinesInARow: number) {
    this.#delimiter = delimiter;
    this.#mostLines = mostLinesInARow;
  }

  /** The row that starts at this line, and how many lines it takes. */
  read(lines: string[], at: number): Pick<Row, "cells" | "flaw"> & { length: number } {
    const line = lines[at] ?? "";
    const cells = cellsOf(line, this.#delimiter);
    if (cells) {
      this.#width = Math.max(this.#width, cells.length);
      return { cells, length: 1 };
    }
    return (
      this.#overSeveralLines(lines, at) ?? {
        cells: this.#unquoted(line),
        flaw: UNCLOSED_QUOTE,
        length: 1,
      }
    );
  }

  #unquoted(line: string): string[] {
    return line.replaceAll('"', "").split(this.#delimiter);
  }

  #overSeveralLines(lines: string[], at: number) {
    const end = Math.min(lines.length, at + this.#mostLines);
    for (let [last, tries] = [at + 1, 0]; last < end && tries < MOST_TRIES; last++) {
      if (!lines[last]?.replaceAll('""', "").includes('"')) continue;
      tries++;
      const taken = lines.slice(at, last + 1);
      const cells = cellsOf(taken.join("\n"), this.#delimiter);
      if (cells) return this.#areRows(taken, cells.length) ? null : { cells, length: taken.length };
    }
    return null;
  }

  /** Two stray marks make one cell of all between them. Then the lines are alike, column by column. */
  #areRows(lines: string[], cellCount: number): boolean {
    const [first = [], ...others] = lines.filter(Boolean).map((line) => this.#unquoted(line));
    const width = this.#width || first.length;
    if (width > 3 && [first, ...others].every(({ length }) => length === width)) return true;

    const isAlike = (cells: string[]) =>
      first.some((cell, at) => shapeOf(cell) >= 0 && shapeOf(cell) === shapeOf(cells[at]));
    // As one row they fill the header exactly, so only a line that is as wide is a row of its own.
    const fewest = cellCount === width ? width : 2;
    return (
      first.length >= fewest && others.some((cells) => cells.length >= fewest && isAlike(cells))
    );
  }
}
