import { firstNameFirst } from "#domain/import/names.ts";
import { GIVEN_NAMES } from "./given-names.ts";
import { plain, wordsOf } from "./spelling.ts";

/** One way to share a name's words among its parts. A part has no spaces, and may be empty. */
export type Reading = {
  first: string;
  middle: string;
  last: string;
  /** The words of `last`. */
  surnames: string[];
  isSwapped: boolean;
};

export type Name = {
  /** The likeliest first. There are none where an e-mail or a number stands in for the name. */
  readings: Reading[];
  /** "jr", "sr", "iii" and the like, or empty. */
  generation: string;
  /** "Bob and Ann Lund", "Mrs. Bob Lund" and "Bob Lund (wife)" may not be Bob. */
  mayBeAnother: boolean;
};

const GENERATIONS = new Map([
  ...["jr", "sr", "ii", "iii", "iv", "v"].map((word): [string, string] => [word, word]),
  ...Object.entries({ junior: "jr", jnr: "jr", senior: "sr", snr: "sr" }),
  ...Object.entries({ "2nd": "ii", "3rd": "iii", "4th": "iv", "5th": "v" }),
  ...Object.entries({ 2: "ii", 3: "iii", 4: "iv", 5: "v" }),
]);

const TITLE = /^(?:mr|mrs|ms|miss|mx|dr|rev|pastor|prof|sra|srta)$/;
const DEGREE = /^(?:md|phd|dds|dvm|rn|cpa|esq)$/;
const ANOTHER =
  /[&+/(]|\b(?:and|family|wife|husband|son|daughter|mom|dad)\b.|\b(?:mrs|sra)\b|\sy\s+\S+\s+\S/;
const ASIDE = /\([^()]*\)|["“][^"“”]*["”]/g;
const MOST_WORDS = 6;

/** A hyphen stays inside its word. */
function nameWords(text: string): string[] {
  return plain(text).match(/[\p{Letter}\d]+(?:-[\p{Letter}\d]+)*/gu) ?? [];
}

const joined = (words: string[]) => words.join("").replaceAll("-", "");

/** "Mary Ann" may be Maryann, but "Eric A" is not Erica. */
function mayBeOneName([first = "", second]: string[]): boolean {
  return second !== undefined && !(second.length === 1 && GIVEN_NAMES.has(first));
}

function readingsOf(given: string[], family: string[], isSwapped = false): Reading[] {
  const surnames = family.flatMap((word) => word.split("-"));
  return (mayBeOneName(given) ? [1, 2] : [1]).map((count) => ({
    first: joined(given.slice(0, count)),
    middle: joined(given.slice(count)),
    last: surnames.join(""),
    surnames,
    isSwapped,
  }));
}

/**
 * Junior can be a first name and Senior a last, so the first `kept` words are never suffixes. A lone V
 * is an initial unless it follows them and comes last.
 */
function splitOffSuffixes(words: string[], kept: number) {
  const earliest = (word: string) =>
    word.length === 1 ? Math.max(2, words.length - 1) : word.length > 3 ? kept : 1;
  const isSuffix = (word: string, at: number) =>
    at >= earliest(word) && (GENERATIONS.has(word) || DEGREE.test(word));
  return {
    rest: words.filter((word, at) => !isSuffix(word, at)),
    generation: generationIn(words.filter(isSuffix)),
  };
}

function generationIn(words: string[]): string {
  return words.map((word) => GENERATIONS.get(word)).find(Boolean) ?? "";
}

/** A name as someone typed it, in one line. */
export function readName(text: string | null): Name {
  const written = text === null || text.includes("@") ? "" : text;
  const words = nameWords(firstNameFirst(written.replace(ASIDE, " ").trim()));
  const isNumber = (word: string, at: number) =>
    /^[\d-]+$/.test(word) && !(at >= 2 && at === words.length - 1 && GENERATIONS.has(word));
  const named = words.filter((word, at) => !TITLE.test(word) && !isNumber(word, at));
  const { rest, generation } = splitOffSuffixes(named.slice(0, MOST_WORDS), 2);

  const cuts = rest.map((_, at) => rest.length - at - 1).filter((cut) => cut > 0);
  const readings =
    rest.length === 1
      ? [...readingsOf(rest, []), ...readingsOf([], rest)]
      : [
          ...cuts.flatMap((cut) => readingsOf(rest.slice(0, cut), rest.slice(cut))),
          ...cuts.flatMap((cut) => readingsOf(rest.slice(cut), rest.slice(0, cut), true)),
        ];
  return {
    readings,
    generation: generation || generationIn(wordsOf(written.match(ASIDE)?.join(" ") ?? "")),
    mayBeAnother: ANOTHER.test(plain(written)),
  };
}

export type ListedName = Record<"first_name" | "middle_name" | "last_name" | "name_suffix", string>;

/** A voter's, whose parts are known. Some lists put the suffix after the first or the last name. */
export function readListedName(name: ListedName): Name {
  const given = splitOffSuffixes(nameWords(`${name.first_name} ${name.middle_name}`), 1);
  const suffix = wordsOf(name.name_suffix);
  const family = splitOffSuffixes(nameWords(name.last_name), 1);
  return {
    readings: readingsOf(given.rest, family.rest),
    generation: generationIn([...suffix, suffix.join("")]) || family.generation || given.generation,
    mayBeAnother: false,
  };
}
