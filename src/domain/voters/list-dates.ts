import { DAY } from "#domain/formats/dates.ts";

// Dates as lists write them and spreadsheets save them again.

/** As written: "05/11/24" is month 5, day 11 and year 24, whichever was meant. */
export type DateParts = { year: number; month: number; day: number; canBeSwapped?: boolean };

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);
const TUESDAY = 2;

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? +)\d\d?:\d\d.*$/;

const FORMS = [
  /^(?<month>\d\d?)(?<mark>[/. -]) ?(?<day>\d\d?)\k<mark> ?(?<year>\d\d(?:\d\d)?)$/,
  /^(?<year>\d{4})[/. -](?<month>\d\d?|[a-z]{3,9})[/. -](?<day>\d\d?)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[/. -]*(?<month>[a-z]{3,9})[/., -]*(?<year>\d\d(?:\d\d)?)$/,
  /^(?<month>[a-z]{3,9})[/. -]+(?<day>\d\d?)(?:st|nd|rd|th)?[/., -]+(?<year>\d\d(?:\d\d)?)$/,
  /^(?<year>(?:18|19|20)\d\d)(?<month>0\d|1[0-2])(?<day>\d\d)$/,
  /^(?<month>\d\d?)(?<day>\d\d)(?<year>(?:18|19|20)\d\d)$/,
];

/** Null for what is no date at all. Whether the calendar has such a day is not asked. */
export function dateParts(cell: string): DateParts | null {
  const text = cell
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/^(\d{7,8})\.0+$/, "$1")
    .replace(WEEKDAY, "")
    .replace(TIME, "");
  if (/^\d{5}(?:\.\d+)?$/.test(text)) {
    const date = new Date(SPREADSHEET_DAY_ZERO + Number(text) * DAY);
    return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
  }
  for (const form of FORMS) {
    const { year, month = "", day, mark } = form.exec(text)?.groups ?? {};
    if (!year) continue;
    const monthNumber = /\d/.test(month) ? Number(month) : MONTHS.indexOf(month.slice(0, 3)) + 1;
    return { year: Number(year), month: monthNumber, day: Number(day), canBeSwapped: !!mark };
  }
  return null;
}

/** A two-digit year is the last such one up to `latest`. */
export function wholeYear(year: number, latest: number): number {
  if (year >= 100) return year;
  return 2000 + year <= latest ? 2000 + year : 1900 + year;
}

/** YYYY-MM-DD, or null if the calendar has no such day. */
export function calendarDay(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : null;
}

/** The Tuesday after the month's first Monday, when most elections are held. */
export function electionTuesday(year: number, month: number): string {
  const second = new Date(Date.UTC(year, month - 1, 2));
  const days = (TUESDAY - second.getUTCDay() + 7) % 7;
  return new Date(second.getTime() + days * DAY).toISOString().slice(0, 10);
}

/** Whether these cells show a spreadsheet that puts the day first, so that 05/11/2024 is in doubt. */
export function mayPutDayFirst(cells: string[]): boolean {
  const dates = cells.map(dateParts).filter((parts): parts is DateParts => !!parts?.canBeSwapped);
  if (dates.some(({ month, day }) => month <= 12 && day > 12)) return false;
  const isNovemberSwapped = ({ year, month, day }: DateParts) => {
    const whole = wholeYear(year, 2099);
    return day === 11 && calendarDay(whole, day, month) === electionTuesday(whole, 11);
  };
  const swappedElections = dates.filter(isNovemberSwapped).length;
  return (
    dates.some(({ month, day }) => month > 12 && month <= 31 && day <= 12) ||
    swappedElections > dates.length / 4
  );
}

/**
 * YYYY-MM-DD, from 1901 to the end of `latestYear`. Null if it is impossible or could be either of
 * two days. The month comes first, unless `mayBeDayFirst`.
 */
export function readDay(cell: string, latestYear: number, mayBeDayFirst = false): string | null {
  const parts = dateParts(cell);
  if (!parts) return null;
  const { month, day } = parts;
  const year = wholeYear(parts.year, latestYear);
  if (year <= 1900 || year > latestYear) return null;
  const asWritten = calendarDay(year, month, day);
  if (!mayBeDayFirst || !parts.canBeSwapped || month === day) return asWritten;
  const swapped = calendarDay(year, day, month);
  return asWritten && swapped ? null : (asWritten ?? swapped);
}
