import { headerKey } from "#domain/import/column-names.ts";
import { undoNumberFormat } from "#domain/import/reach.ts";
import { calendarDay, dateParts, wholeYear } from "./list-dates.ts";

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
  return cell.length > 5 && DATE.test(cell);
}

export function isBirthColumn(header: string): boolean {
  return /birth|nacimiento|^(?:dob|yob|born|bday|bdate)|(?:dob|yob|dateborn|yearborn)$/.test(
    headerKey(header),
  );
}

const YOUNGEST = 16;
/** Lists write 1900 or 1800 for a date that they lack. */
const OLDEST = 115;

/** "1961", "03/1961" and "XX/XX/1961": some states withhold the rest. */
const YEAR_ALONE = new RegExp(
  String.raw`^(?:(?:00|xx|\*\*)[/.-](?:00|xx|\*\*)[/.-]|\w{1,3}[/. -])?(${YEAR})(?:[/-]\d\d|-00-00)?$`,
  "i",
);

function yearIn(cell: string, thisYear: number): number {
  const alone = YEAR_ALONE.exec(cell)?.[1];
  if (alone) return Number(alone);
  const parts = dateParts(cell);
  if (!parts) return Number.NaN;
  const { month, day, canBeSwapped } = parts;
  const year = wholeYear(parts.year, thisYear - YOUNGEST);
  // The year is the same whichever of the other two comes first.
  const exists = calendarDay(year, month, day) ?? (canBeSwapped && calendarDay(year, day, month));
  return exists ? year : Number.NaN;
}

/** Whether a cell holds a whole date on which a voter could have been born. */
export function mayBeBirthDate(cell: string, thisYear: number): boolean {
  const date = /^\d{8}$/.test(cell) ? cell : DATE.exec(cell)?.[0];
  return date !== undefined && readBirthYear(date, "", thisYear) !== null;
}

/** From a date, a year or an age. Null if no living voter can have it. */
export function readBirthYear(cell: string, header: string, thisYear: number): number | null {
  const text = undoNumberFormat(cell.normalize("NFKC").trim()).replace(/^(\d+)\.0+$/, "$1");
  const isAge = /^\d{1,3}$/.test(text) && !isBirthColumn(header);
  const year = isAge ? thisYear - Number(text) : yearIn(text, thisYear);
  return year <= thisYear - YOUNGEST && year >= thisYear - OLDEST ? year : null;
}
