import { GIVEN_NAMES } from "./given-names.ts";
import type { Name, Reading } from "./read-name.ts";
import { isSimilar, isSlip } from "./spelling.ts";

/** The names that a nickname may stand for, from `private.formal_names`. */
export type Nicknames = ReadonlyMap<string, readonly string[]>;

// A weight is roughly in bits: each point doubles the odds that two records are one person.

const FIRST = {
  same: 7,
  nickname: 6,
  slip: 6,
  /** These two could as well be the name of someone else in the family. */
  loose_nickname: 5,
  similar: 4,
  /** Two real names that are spelled alike, as twins' are. */
  alike: 3,
  initial: 2,
  middle: 2,
  missing: 0,
  different: -6,
};

const LAST = { same: 9, slip: 8, part: 6, similar: 5, missing: 0, different: -5 };
const MIDDLE = { same: 1, missing: 0, different: -4 };
const GENERATION = { same: 2, missing: 0, one: -2, different: -6 };
const SWAPPED = -1;

export type NameLikeness = {
  first: keyof typeof FIRST;
  last: keyof typeof LAST;
  middle: keyof typeof MIDDLE;
  generation: keyof typeof GENERATION;
  isSwapped: boolean;
  weight: number;
};

/** Each serves both a man and a woman, is often a name of its own, or is what a child is called. */
const LOOSE_NICKNAMES = new Set(
  `ale alex ali bernie bobbie charlie chris cris dani fer fran frankie gerry jamie jan jess jessie jo
  kris les lou marty max mel pat ronnie sam sammie sammy sandy terry toni val
  alec anita bella carrie christy drew eli gail gina harry jack juanita kay kristy leo liza lola lucy
  luke mattie molly neil polly sadie sally shelley shelly tina
  carlitos carmencita juanito miguelito pedrito rosita`.split(/\s+/),
);

const withVowelsAlike = (name: string) => name.replace(/y/g, "i").replace(/ee|ie|ei/g, "i");

/** How parents vary a name, however rare the result: Kaylin and Kailin, Daniel and Daniele. */
function isVariation(one: string, other: string): boolean {
  const stem = (name: string) => name.replace(/[aeiouy]$/, "");
  return (
    one.slice(1) === other.slice(1) ||
    stem(one) === stem(other) ||
    withVowelsAlike(one) === withVowelsAlike(other)
  );
}

/** Another ending or vowel makes a short name one that no list may know: Thanh and Thang, Tuan and Toan. */
function isTooShortToTell(one: string, other: string): boolean {
  const length = Math.max(one.length, other.length);
  const stem = (name: string) => name.slice(0, length - 1).replace(/[aeiou]/g, "a");
  const lettersOf = (name: string) => [...name].sort().join("");
  return length <= 5 && stem(one) === stem(other) && lettersOf(one) !== lettersOf(other);
}

function compareFirst(ours: Reading, theirs: Reading, nicknames: Nicknames): NameLikeness["first"] {
  const [one, other] = [ours.first, theirs.first];
  if (!one || !other) return "missing";
  if (one.length === 1 || other.length === 1) {
    if (one[0] === other[0]) return "initial";
  } else if (one === other) return "same";

  const standsFor = (short: string, name: string) => nicknames.get(short)?.includes(name);
  if (standsFor(one, other) || standsFor(other, one)) {
    return LOOSE_NICKNAMES.has(one) || LOOSE_NICKNAMES.has(other) ? "loose_nickname" : "nickname";
  }
  // Bill and Will are how a family tells two Williams apart.
  if (nicknames.get(one)?.some((name) => standsFor(other, name))) return "loose_nickname";

  const realNames = [one, other].filter((name) => GIVEN_NAMES.has(name) || nicknames.has(name));
  if (isSlip(one, other)) {
    if (realNames.length === 2) return "alike";
    const mayBeAnother = isVariation(one, other) || isTooShortToTell(one, other);
    return realNames.length === 1 && !mayBeAnother ? "slip" : "similar";
  }
  const isMiddle = (first: string, { middle }: Reading) =>
    middle.length > 1 && (first === middle || standsFor(first, middle));
  if (isMiddle(one, theirs) || isMiddle(other, ours)) return "middle";

  const isCutShort =
    Math.min(one.length, other.length) >= 3 && (one.startsWith(other) || other.startsWith(one));
  if (realNames.length === 2) return isCutShort ? "alike" : "different";
  return isCutShort || isSimilar(one, other) ? "similar" : "different";
}

function compareLast(ours: Reading, theirs: Reading): NameLikeness["last"] {
  const [one, other] = [ours.last, theirs.last];
  if (!one || !other) return "missing";
  if (one.length === 1 || other.length === 1) return one[0] === other[0] ? "missing" : "different";
  if (one === other) {
    // Maria Garcia Lopez may be the daughter of Maria Lopez.
    const hasAnother = (named: Reading, { middle }: Reading) =>
      named.middle.length > 2 && !GIVEN_NAMES.has(named.middle) && !middle;
    return hasAnother(ours, theirs) ? "part" : "same";
  }
  if (isSlip(one, other)) return one.slice(1) === other.slice(1) ? "similar" : "slip";
  if (ours.surnames.some((word) => word.length > 3 && theirs.surnames.includes(word))) {
    return "part";
  }
  return isSimilar(one, other) ? "similar" : "different";
}

function compareMiddle(one: string, other: string): NameLikeness["middle"] {
  if (!one || !other) return "missing";
  const isSame = one.startsWith(other) || other.startsWith(one) || isSlip(one, other);
  return isSame ? "same" : "different";
}

function compareGenerations(one: string, other: string): NameLikeness["generation"] {
  if (one === other) return one ? "same" : "missing";
  return one && other ? "different" : "one";
}

const NAMELESS: NameLikeness = {
  first: "missing",
  last: "missing",
  middle: "missing",
  generation: "missing",
  isSwapped: false,
  weight: 0,
};

/** By the two readings whose first and last names fit best, so that none hides a middle name. */
export function compareNames(one: Name, other: Name, nicknames: Nicknames): NameLikeness {
  let best: NameLikeness | undefined;
  for (const ours of one.readings) {
    for (const theirs of other.readings) {
      if (theirs.isSwapped) continue;
      const { isSwapped } = ours;
      const [first, last] = [compareFirst(ours, theirs, nicknames), compareLast(ours, theirs)];
      const weight = FIRST[first] + LAST[last] + (isSwapped ? SWAPPED : 0);
      if (best && weight <= best.weight) continue;
      const middle = first === "middle" ? "missing" : compareMiddle(ours.middle, theirs.middle);
      best = { ...NAMELESS, first, last, middle, isSwapped, weight };
    }
  }
  if (!best) return NAMELESS;
  const generation = compareGenerations(one.generation, other.generation);
  return {
    ...best,
    generation,
    weight: best.weight + MIDDLE[best.middle] + GENERATION[generation],
  };
}

const isOneOf = <Value>(value: Value, ...values: NoInfer<Value>[]) => values.includes(value);

/** Nothing in the two names hints at two people. */
export function namesAgree({ first, last, middle, generation }: NameLikeness): boolean {
  return (
    isOneOf(first, "same", "nickname", "slip") &&
    isOneOf(last, "same", "slip") &&
    middle !== "different" &&
    isOneOf(generation, "same", "missing")
  );
}

/** One person could have written both. */
export function namesMayAgree({ first, last, middle, generation }: NameLikeness): boolean {
  return (
    isOneOf(first, "same", "nickname", "slip", "loose_nickname", "similar", "initial") &&
    isOneOf(last, "same", "slip", "part", "similar") &&
    middle !== "different" &&
    generation !== "different"
  );
}

/** A surname can change, and a first name or a generation hardly does. */
export function isPlainlyAnother({ first, generation }: NameLikeness): boolean {
  return first === "different" || generation === "different";
}
