import { headerKey } from "#domain/import/column-names.ts";

// A birth date never leaves the file. Its column gives only the year, and no date is sent from another.

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const YEAR = String.raw`(?:19|20)\d\d`;

const DATE = new RegExp(
  [
    String.raw`\b\d\d?([/.-])(?:\d\d?|${MONTH})\1(?:\d\d)?\d\d(?![\d.-])`,
    String.raw`\b${YEAR}([/.-])\d\d?\2\d\d?(?![\d.-])`,
    String.raw`\b(?:${MONTH}\.? \d\d?,?|\d\d? ${MONTH},?) ${YEAR}\b`,
  ].join("|"),
  "i",
);

export function holdsDate(cell: string): boolean {
  return DATE.test(cell);
}

export function isBirthColumn(header: string): boolean {
  return /birth|^(?:dob|yob|born|bday)$/.test(headerKey(header));
}

const YOUNGEST = 16;
/** Lists write 1900 or 1800 for a date that they lack. */
const OLDEST = 115;

const DAY = 86_400_000;
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);

function yearIn(cell: string, thisYear: number): number {
  if (/^\d{5}$/.test(cell)) {
    return new Date(SPREADSHEET_DAY_ZERO + Number(cell) * DAY).getUTCFullYear();
  }
  const whole =
    new RegExp(String.raw`^(${YEAR})\d{4}$`).exec(cell) ??
    new RegExp(String.raw`(?:\b|^\d{3,4})(${YEAR})\b`).exec(cell);
  if (whole) return Number(whole[1]);
  const short = Number(/^\d\d?([/.-])\w+\1(\d\d)\b/.exec(cell)?.[2]);
  return 2000 + short <= thisYear - YOUNGEST ? 2000 + short : 1900 + short;
}

/** From a date, a year or an age. Null if no living voter can have it. */
export function readBirthYear(cell: string, header: string, thisYear: number): number | null {
  const text = cell.trim().replace(/^(\d+)\.0+$/, "$1");
  const isAge = /^\d{1,3}$/.test(text) && !isBirthColumn(header);
  const year = isAge ? thisYear - Number(text) : yearIn(text, thisYear);
  return year <= thisYear - YOUNGEST && year >= thisYear - OLDEST ? year : null;
}
