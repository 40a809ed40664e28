import { rankOf } from "#domain/import/column-names.ts";
import { oneLine } from "#domain/import/names.ts";
import { holdsDate, mayBeBirthDate } from "./birth-dates.ts";
import { isListField, LIST_FIELDS, type ListField } from "./list-columns.ts";
import { readDay } from "./list-dates.ts";
import type { Layout } from "./list-layout.ts";
import type { Cell } from "./listed-voter.ts";
import { oncePerCell } from "./once-per-cell.ts";

const LONGEST_CELL = 300;

/** These are read into codes, days and numbers, so their text goes nowhere. */
const NOT_TEXT: ListField[] = [
  "birth_year",
  "sex",
  "party",
  "status",
  "ended",
  "registered_on",
  "phone",
  "phone_kind",
];

/** A spreadsheet takes "1/2" and "3-4" for dates of this year, which the reader of doors undoes. */
const LIKE_DATES: ListField[] = ["house_number", "house_suffix", "unit", "precinct"];

const isDamagedNumber = (field: ListField, date: string) =>
  LIKE_DATES.includes(field) && !mayBeBirthDate(date, new Date().getFullYear());

const PRECINCT_MADE_DATE =
  "A spreadsheet turned the precinct into a date, which was left out. Format its column as text.";

const isMadeDate = oncePerCell(
  (cell) =>
    /^\w+-\w+$/.test(cell) && /[a-z]{3}/i.test(cell) && readDay(`${cell}-2000`, 2000) !== null,
);

/** Most cells of a long list need no tidying, and this is the quickest way to tell. */
const PLAIN = /^(?:[!-~]+(?: [!-~]+)*)?$/;

const tidyCell = (cell: string) =>
  PLAIN.test(cell) ? cell : oneLine(cell.trim().replaceAll("\n", ", ").replace(/[‘’]/g, "'"));

/** Gives a row's tidied text by field. Nothing that could be a birth date gets through. */
export class TextCells {
  readonly #columns: Array<{ field: ListField; at: number }>;

  constructor({ uses, headers }: Layout) {
    // A field's several columns are joined as an address is written, whatever their order in the file.
    this.#columns = uses
      .flatMap((use, at) =>
        use && isListField(use) && !NOT_TEXT.includes(use) ? { field: use, at } : [],
      )
      .sort((one, other) => rankOf(headers[one.at] ?? "") - rankOf(headers[other.at] ?? ""));
  }

  /** Or why the row cannot be read. */
  read(cells: string[], warn: (cause: string) => void): Cell | string {
    const values = new Map<ListField, string>();
    for (const { field, at } of this.#columns) {
      const cell = cells[at];
      if (!cell) continue;
      if (cell.length > LONGEST_CELL) return `The cell for “${LIST_FIELDS[field]}” is too long.`;
      const text = tidyCell(cell);
      const isDate = holdsDate(text);
      if (isDate && !isDamagedNumber(field, text)) {
        return `The cell for “${LIST_FIELDS[field]}” holds a date.`;
      }
      if (field === "precinct" && (isDate || isMadeDate(text))) {
        warn(PRECINCT_MADE_DATE);
        continue;
      }
      const before = values.get(field);
      if (!before) values.set(field, text);
      else if (!` ${before} `.includes(` ${text} `)) values.set(field, `${before} ${text}`.trim());
    }
    return (field) => values.get(field) ?? "";
  }
}
