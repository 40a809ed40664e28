import { isEmail } from "#domain/contacts/contact.ts";
import { isPhone } from "#domain/formats/phone.ts";

const LONGEST_VALUE = 400;

/** Also out of `Name <address>` and `mailto:`. */
export function readEmail(text: string): string | null {
  if (text.length > LONGEST_VALUE || !text.includes("@")) return null;
  const inBrackets = /<([^<>]*)>/.exec(text)?.[1];
  const email = (inBrackets ?? text)
    .trim()
    .replace(/^mailto:([^?]*).*/i, "$1")
    .replace(/^(["'])(.*)\1$/, "$2")
    .replace(/\.$/, "");
  return isEmail(email) ? email : null;
}

export const SCIENTIFIC = /^(\d)(?:[.,](\d{1,20}))?e\+?(\d{1,3})$/i;
const IN_THOUSANDS = /^\d{1,3}(?:[,. ]\d{3}){1,4}$/;

/** The digits of what a spreadsheet took for a number, as long as it kept them all. */
export function undoNumberFormat(text: string): string {
  const [, first, rest = "", exponent] = SCIENTIFIC.exec(text) ?? [];
  if (first) return rest.length === Number(exponent) ? first + rest : text;
  const whole = text.replace(/^(\d{3,15}|\d{1,3}(?:[,. ]\d{3}){1,4})[.,]0{1,2}$/, "$1");
  return IN_THOUSANDS.test(whole) ? whole.replace(/\D/g, "") : whole;
}

const PHONE_LABEL = / ?\(?\b(?:cell|mobile|home|work|[chmw])\)?$/i;

export function readPhone(text: string): string | null {
  if (text.length > LONGEST_VALUE) return null;
  const phone = undoNumberFormat(text.normalize("NFKC"))
    .replace(/^\(?(?:tel|cell|mobile|home|work|phone|ph|[chmw])\b[.:)]* ?/i, "")
    .replace(/;ext=|,? extension |, ?(?:ext\.?|x) ?/i, " x")
    .replace(/;phone-context=.*/i, "")
    .replace(PHONE_LABEL, "")
    .replace(/^(\d{3})\/(?=\d)/, "$1-");
  // 712555013.4 has ten digits, but is a fraction.
  return isPhone(phone) && !/^\d{7,}\.\d+$/.test(phone) ? phone : null;
}

/** Whether a cell is somebody's, and so belongs to no header. */
export function isEmailOrPhone(cell: string): boolean {
  return (readEmail(cell.trim()) ?? readPhone(cell.trim())) !== null;
}

export const STARTS_AS_STREET = /^(?:\d{1,6}\w? \w|p\.? ?o\.? box)/i;
