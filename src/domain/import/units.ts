import {
  isDirection,
  isStreetType,
  isTownStreetType,
  mayEndStreet,
  namesStreet,
} from "./street-words.ts";

// The secondary unit designators of USPS Publication 28, appendix C2. Each is stored in its short
// form, so that "Trailer 9" and "TRLR 9" are one door.

const NUMBERED = {
  Apt: "apartment|appt|aprt",
  Bldg: "building|bld",
  Dept: "department",
  Fl: "floor|flr",
  Hngr: "hangar|hanger",
  Key: "key",
  Lot: "lot",
  Pier: "pier",
  Rm: "room",
  Slip: "slip",
  Spc: "space|sp",
  Stop: "stop",
  Ste: "suite",
  Trlr: "trailer",
  Unit: "unit",
};

const UNNUMBERED = {
  Bsmt: "basement",
  Frnt: "front",
  Lbby: "lobby",
  Lowr: "lower",
  Ofc: "office",
  Ph: "penthouse",
  Rear: "rear",
  Side: "side",
  Uppr: "upper",
};

const SHORT_FORMS = new Map(
  Object.entries({ ...NUMBERED, ...UNNUMBERED }).flatMap(([short, others]) =>
    [short.toLowerCase(), ...others.split("|")].map((word) => [word, short] as const),
  ),
);

const shortFormOf = (word = "") => SHORT_FORMS.get(word.toLowerCase().replace(/[.:]$/, ""));

/** These also end the names of streets: "Longboat Key", "Lake Side". */
const ALSO_IN_STREETS = /^(?:key|pier|slip|stop|front|side|office|upper|lower)$/i;
const ORDINAL = /^(\d+)(?:st|nd|rd|th)$/i;
const NUMBER_OR_LETTERS = /^#?(?:[a-z]{0,3}-?\d[\w/½-]*|[a-z](?:-?[a-z])?|([a-z])\1\1)\.?$/i;
const NUMBER_SIGN = /^(?:#|no\.?|num|number)$/i;
const WORDS = [...SHORT_FORMS.keys()].join("|");
const RUN_TOGETHER = new RegExp(
  String.raw`\b(${WORDS})(?:[.:-](?=\w)|(?=[#\d]))|(?<=\w)(?=#)`,
  "gi",
);
const MAY_HOLD_UNIT = new RegExp(
  String.raw`\b(?:${WORDS}|upstairs|downstairs)(?![a-z])|#| [a-z]?-?\d\w*$`,
  "i",
);

/** "St#3" and "Apt.3" are two words each. */
export function addressWords(text: string): string[] {
  return text.replace(RUN_TOGETHER, "$1 ").split(" ").filter(Boolean);
}

/** The "B" of "3 B", when the number is at `at` and nothing follows. */
function lengthOfTail(words: string[], at: number): number {
  return Number(/\d (?:[a-z]|1\/2)$/i.test(words.slice(at).join(" ")) && words.length === at + 2);
}

/** How many words the unit that starts at `at` has, or 0. */
function unitLength(words: string[], at: number): number {
  const [word = "", next = ""] = words.slice(at);
  if (/^#[^#]/.test(word)) return 1 + lengthOfTail(words, at);
  if (/^(?:up|down)stairs$/i.test(word)) return 1;
  if (ORDINAL.test(word)) return shortFormOf(next) === "Fl" ? 2 : 0;
  const short = shortFormOf(word);
  if (!short && word !== "#") return 0;

  const signs = short && NUMBER_SIGN.test(next) && words[at + 2] ? 1 : 0;
  const [id = "", after = ""] = words.slice(at + 1 + signs);
  const isPlain = !short || short === "Apt" || short === "Unit";
  const isLastWord = isPlain && id !== "" && !after && !isStreetType(id);
  if (isLastWord || (NUMBER_OR_LETTERS.test(id) && (isPlain || !isStreetType(id)))) {
    return 2 + signs + lengthOfTail(words, at + 1 + signs);
  }
  if (!short || !(short in UNNUMBERED)) return 0;
  return /^(?:level|unit|apt\.?|floor)$/i.test(next) && !after ? 2 : 1;
}

/** Where the units that start at `at` end: "Bldg 2 Apt 3" is one address's. */
export function endOfUnits(words: string[], at: number): number {
  const length = unitLength(words, at);
  return length === 0 ? at : endOfUnits(words, at + length);
}

/** Whether a unit starts at this word of a street. */
export function startsUnit(words: string[], at: number): boolean {
  if (unitLength(words, at) === 0 || !namesStreet(words.slice(0, at))) return false;
  const before = words[at - 1] ?? "";
  const hasEnded = mayEndStreet(before) || isDirection(before) || /\d/.test(before);
  return hasEnded || !ALSO_IN_STREETS.test(words[at] ?? "");
}

/** "Cedar Rd Trailer 9", without its house number. */
export function splitOffUnit(text: string): { street: string; unit: string } {
  if (!MAY_HOLD_UNIT.test(text)) return { street: text, unit: "" };
  const words = addressWords(text).filter((word) => word !== "-");
  let at = words.findIndex(
    (_, from) => startsUnit(words, from) && endOfUnits(words, from) === words.length,
  );
  const isBareNumber = /^[a-z]?-?\d{1,4}[a-z]?$/i.test(words.at(-1) ?? "");
  if (at < 0 && isBareNumber && isTownStreetType(words.at(-2)) && namesStreet(words.slice(0, -2))) {
    at = words.length - 1;
  }
  if (at < 0) return { street: text, unit: "" };
  return { street: words.slice(0, at).join(" "), unit: words.slice(at).join(" ") };
}

/** With the post office's words, in capitals where the file has them. */
export function standardUnit(unit: string): string {
  if (/^(?:(?:APT |UNIT |LOT )?\d+[A-Z]?)?$/.test(unit)) return unit;
  const words = addressWords(
    unit
      .replace(/\b(\d+)(?:st|nd|rd|th) (floor|flr?)\b\.?/i, "$2 $1")
      .replace(/\b(fl|floor) (\d+)(?:st|nd|rd|th)\b/i, "$1 $2")
      .replace(/\b(?:no\.?|num|number) (?=\d)/i, "#")
      .replaceAll(",", " "),
  ).map((word) => {
    const short = shortFormOf(word);
    if (!short) return word;
    return word === word.toUpperCase() ? short.toUpperCase() : short;
  });
  // A column of unit types often stands beside numbers that have the type already.
  return words
    .filter((word, at) => !shortFormOf(word) || shortFormOf(word) !== shortFormOf(words[at + 1]))
    .join(" ");
}
