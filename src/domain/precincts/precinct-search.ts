import { foldForSearch } from "#domain/contacts/contact-matching.ts";
import { naturally } from "#domain/formats/text.ts";
import type { Town } from "#domain/geo/boundary-file.ts";
import { type Precinct, precinctLabel } from "./precinct.ts";

/** Fewer digits are a ward's number. */
const ZIP_CODE_OR_ITS_START = /^(\d{3,5})(?:-\d{0,4})?$/;

/** "Le Mars", "LeMars" and "le-mars" are one name. "Ward 1-1" stays apart from "Ward 11". */
export function runTogether(name: string): string {
  return foldForSearch(name)
    .trim()
    .replace(/(\p{Letter})[\s.,/-]+/gu, "$1");
}

/** `text` has its name, its county, and the towns that it holds a part of. `names` has their tails. */
export type SearchablePrecinct<Item> = { precinct: Item; text: string; names: string[] };

/** The name from each of its words on, run together. */
function tailsOf(name: string): string[] {
  return name.split(" ").map((_, index, words) => runTogether(words.slice(index).join(" ")));
}

function hasWord({ precinct, text, names }: SearchablePrecinct<Precinct>, word: string): boolean {
  const [, digits] = ZIP_CODE_OR_ITS_START.exec(word) ?? [];
  if (digits && precinct.zip_codes?.some((zipCode) => zipCode.startsWith(digits))) return true;
  const start = runTogether(word);
  return text.includes(word) || names.some((name) => name.startsWith(start));
}

export function makeSearchable<Item extends Precinct>(
  precincts: Item[],
  towns: Town[],
): Array<SearchablePrecinct<Item>> {
  const townsOf = new Map<string, Town[]>();
  for (const town of towns) {
    for (const id of town.precincts) townsOf.set(id, [...(townsOf.get(id) ?? []), town]);
  }
  return [...precincts]
    .sort((a, b) => naturally(a.county, b.county) || naturally(a.name, b.name))
    .map((precinct) => {
      const within = townsOf.get(precinct.pctid_txt) ?? [];
      const names = [precinctLabel(precinct), ...within.map(({ name }) => name)];
      return { precinct, text: foldForSearch(names.join(" ")), names: names.flatMap(tailsOf) };
    });
}

/** By precinct, town, county or ZIP code. "Ames" lists the town's precincts before St. James. */
export function searchPrecincts<Item extends Precinct>(
  searchable: Array<SearchablePrecinct<Item>>,
  query: string,
): Item[] {
  const words = foldForSearch(query).split(/[\s,]+/);
  const phrase = runTogether(query);
  const startsAWord = ({ names }: SearchablePrecinct<Item>) =>
    Number(names.some((name) => name.startsWith(phrase)));
  return searchable
    .filter((one) => words.every((word) => hasWord(one, word)))
    .sort((a, b) => startsAWord(b) - startsAWord(a))
    .map(({ precinct }) => precinct);
}
