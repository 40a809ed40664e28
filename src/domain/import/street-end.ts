import {
  isDirection,
  isRoute,
  isStreetDirection,
  isStreetType,
  mayEndStreet,
  namesStreet,
} from "./street-words.ts";
import { type Towns, townKey } from "./towns.ts";
import { endOfUnits, startsUnit } from "./units.ts";

// Where the street ends and the town begins, in a line that has no comma to say so.

export type TownClues = {
  zipCode: string;
  /** The code of the state, if the line gives one. */
  state: string;
  /** From a column of its own. */
  town: string;
  hasHouse: boolean;
  towns?: Towns;
};

const MOST_WORDS_IN_A_TOWN = 5;

const isStreets = (words: string[], at: number) =>
  isDirection(words[at]) || mayEndStreet(words[at]) || startsUnit(words, at);

/** The first word of a town that is known to be there, or -1. */
export function startOfKnownTown(words: string[], clues: TownClues): number {
  const { zipCode, state, town, hasHouse, towns } = clues;
  const starts = [...words.keys()]
    .slice(-MOST_WORDS_IN_A_TOWN)
    .filter((at) => !hasHouse || namesStreet(words.slice(0, at)));
  const keyFrom = (at: number) => townKey(words.slice(at).join(" "));
  const expected = [townKey(town), towns?.ofZipCode.get(zipCode)].filter(Boolean);
  const sure = starts.find((at) => expected.includes(keyFrom(at)));
  const longest = starts.find((at) => state && towns?.inStates.has(state + keyFrom(at)));
  if (longest === undefined) return sure ?? -1;
  if (sure === undefined) {
    // A town that the table lacks may end in the name of another: "Elm St Windsor Hills".
    const end = endOfStreet(words);
    const isCutShort =
      end > 0 && end < longest && isStreetType(words[end - 1]) && !isStreets(words, end);
    return isCutShort ? end : longest;
  }
  // "Main St West Des Moines" is in Des Moines if its ZIP code is, but "New Hartford" is not Hartford.
  return isStreets(words, longest) ? sure : Math.min(sure, longest);
}

const isRoadNumber = (word = "") => /^(?:[a-z]{0,2}-?\d+[a-z]?|[a-z])$/i.test(word);

function typeAt(words: string[]): number {
  const hasName = (at: number) => namesStreet(words.slice(0, at));
  const isNumbered = (at: number) => isStreetType(words[at]) && isRoadNumber(words[at + 1]);
  const tests = [
    (at: number) => isNumbered(at) || (isStreetType(words[at]) && hasName(at)),
    (at: number) => (mayEndStreet(words[at]) && at > 0) || /^broadway$/i.test(words[at] ?? ""),
  ];
  return tests.map((fits) => words.findIndex((_, at) => fits(at))).find((at) => at >= 0) ?? -1;
}

/** By the street's own words, the first word after it and its unit, or -1. */
export function endOfStreet(words: string[]): number {
  const type = typeAt(words);
  const isNumberedUnit = (at: number) =>
    startsUnit(words, at) && /[#\d]|^\S+ \S\S?(?: |$)/.test(words.slice(at, at + 2).join(" "));
  const unit = words.findIndex((_, at) => at > type && isNumberedUnit(at));
  if (unit >= 0) {
    const end = endOfUnits(words, unit);
    return /^[a-df-mo-rt-vx-z]$/i.test(words[end] ?? "") ? end + 1 : end;
  }
  if (type < 0) return -1;

  let end = type + 1;
  for (; end < words.length; end++) {
    const [word = "", next] = words.slice(end);
    const isSaint = /^st\.?$/i.test(word) && next !== undefined && !isDirection(next);
    const goesOn =
      (isStreetType(word) && !(isSaint && !/^(?:court|place)$/i.test(words[end - 1] ?? ""))) ||
      isStreetDirection(word) ||
      isRoadNumber(word) ||
      (isDirection(word) && (!next || isRoute(words[end - 2])));
    if (!goesOn) break;
  }
  return endOfUnits(words, end) === words.length ? words.length : end;
}
