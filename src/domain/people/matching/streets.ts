import { SHORTENED } from "#domain/doors/address-key.ts";
import { isSimilar, isSlip, isWithin } from "./spelling.ts";

export type Street = {
  /** Without its type and its directions: "main" of "N Main St". Empty when there is no street. */
  name: string;
  type: string;
  /** Its directions and lone letters, which tell N Main from S Main and Avenue A from Avenue B. */
  marks: string;
  digits: string;
  /** All of it in full words, for when a typing error hides its type. */
  spelled: string;
};

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const SHORT_FORMS = new Map([
  ...Object.entries({ av: "ave", str: "st", saint: "st", crt: "ct", pky: "pkwy", wy: "way" }),
  ...Object.entries({ mount: "mt", fort: "ft", county: "co", square: "sq", way: "way" }),
  ...ORDINALS.map((word, at): [string, string] => [word, String(at + 1)]),
  ...SHORTENED,
]);

const LONG_FORMS = new Map([...SHORT_FORMS].map(([long, short]) => [short, long]));

const TYPE = /^(?:st|ave|rd|dr|ln|ct|cir|pl|blvd|hwy|pkwy|trl|ter|way|sq)$/;
const MARK = /^(?:[a-z]|[ns][ew])$/;

export function readStreet(written: string[]): Street {
  const words = written.map(
    (word) => SHORT_FORMS.get(word) ?? word.replace(/(?<=^\d+)(?:st|nd|rd|th)$/, ""),
  );
  const typeAt = words.length > 1 ? words.findLastIndex((word) => TYPE.test(word)) : -1;
  const rest = words.filter((_, at) => at !== typeAt);
  const marks = rest.filter((word) => MARK.test(word)).join("");
  return {
    name: rest.filter((word) => !MARK.test(word)).join("") || marks,
    type: words[typeAt] ?? "",
    marks,
    digits: words.join("").replace(/\D/g, ""),
    spelled: words.map((word, at) => (at === typeAt ? LONG_FORMS.get(word) : written[at])).join(""),
  };
}

export type StreetLikeness = "same" | "similar" | "missing" | "different";

const clash = (one: string, other: string) => one !== "" && other !== "" && one !== other;

export function compareStreets(one: Street, other: Street): StreetLikeness {
  if (!one.name || !other.name) return "missing";
  if (one.digits !== other.digits) return "different";
  if (one.spelled === other.spelled) return "same";

  const slips = one.spelled.length >= 12 ? 2 : 1;
  const isSame =
    one.name === other.name ||
    isSlip(one.name, other.name) ||
    (!(one.type && other.type) && isWithin(slips, one.spelled, other.spelled));
  if (isSame) {
    return clash(one.type, other.type) || clash(one.marks, other.marks) ? "similar" : "same";
  }
  const isAlike =
    isSimilar(one.name, other.name) ||
    (one.name.length >= 5 && one.name.slice(0, 5) === other.name.slice(0, 5)) ||
    (!(one.type && other.type) && isSimilar(one.spelled, other.spelled));
  return isAlike ? "similar" : "different";
}
