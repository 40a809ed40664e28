import { SCIENTIFIC, undoNumberFormat } from "./reach.ts";

// A spreadsheet takes "1/2" and "3-4" for dates, "18 1/2" for a number, and "2 A" for a time.

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?:${MONTHS.join("|")})`;
const DAY_AND_MONTH = new RegExp(
  String.raw`(?<!\S)(?:(\d\d?)-(${MONTH})|(${MONTH})-(\d\d?))(?![^\s,])`,
  "i",
);
const WHOLE_DATE =
  /(?<!\S)(?:(\d\d?)\/(\d\d?)\/(?:20)?\d\d|20\d\d-(\d\d)-(\d\d))(?:[ T]0?0:00\S*)?(?![^\s,])/;
/** A date that lost its format is a count of days. These are the years 2017 to 2036. */
const DAY_COUNT = /^4[3-9]\d{3}$/;
const DAY_ZERO = Date.UTC(1899, 11, 30);

type Found = { written: string; month: number; day: number };

function dateIn(text: string): Found | null {
  const named = DAY_AND_MONTH.exec(text);
  if (named) {
    const month = MONTHS.indexOf((named[2] ?? named[3] ?? "").toLowerCase()) + 1;
    return { written: named[0], month, day: Number(named[1] ?? named[4]) };
  }
  const whole = WHOLE_DATE.exec(text);
  if (!whole) return null;
  return {
    written: whole[0],
    month: Number(whole[1] ?? whole[3]),
    day: Number(whole[2] ?? whole[4]),
  };
}

function dateOfCount(text: string): Found | null {
  if (!DAY_COUNT.test(text)) return null;
  const date = new Date(DAY_ZERO + Number(text) * 86_400_000);
  return { written: text, month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

function asFraction({ month, day }: Found): string | null {
  const [over, under] = [Math.min(month, day), Math.max(month, day)];
  return over < under && under <= 4 ? `${over}/${under}` : null;
}

export type AddressPart = "house number" | "house suffix" | "unit" | "address";

const PLAIN = /^(?:\d{0,4}[a-z]?|[a-z ]+\d{0,4})$/i;

/** What was typed. Where that is not sure, its likeliest form, with a warning that quotes nothing. */
export function undoDamage(text: string, part: AddressPart, warn: (cause: string) => void): string {
  if (PLAIN.test(text)) return text;
  const doubt = (was: string) =>
    warn(`A spreadsheet seems to have turned the ${part} into ${was}. Check the address.`);

  const date = dateIn(text) ?? (part === "house suffix" ? dateOfCount(text) : null);
  if (date) {
    const followsHouse =
      part === "house suffix" || /^\d+ $/.test(text.slice(0, text.indexOf(date.written)));
    const fraction = followsHouse ? asFraction(date) : null;
    if (!fraction) doubt("a date");
    return text.replace(date.written, fraction ?? `${date.month}-${date.day}`);
  }
  if (part === "address") return text;
  if (part === "unit" && DAY_COUNT.test(text)) doubt("a date");
  const number = undoNumberFormat(
    text.replace(/[０-９\u00a0\u202f]/g, (wide) => wide.normalize("NFKC")),
  );
  if (SCIENTIFIC.test(number) && number.includes("+")) doubt("a number in scientific notation");
  // "2E0" and "1 204" can be units as they stand.
  return (part === "unit" && !/[+,]/.test(text) ? text : number)
    .replace(/^(\d\d?):00(?::00)? ([ap])m$/i, "$1$2")
    .replace(/^(\d+)\.0+$/, "$1")
    .replace(/^0?\.50*$/, "1/2")
    .replace(/^(\d+)\.50*$/, part === "unit" ? "$&" : "$1 1/2");
}
