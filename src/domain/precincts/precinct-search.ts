import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import { naturally } from "#domain/formats/text.ts";
import type { Town } from "#domain/geo/boundary-file.ts";
import { type Precinct, precinctLabel } from "./precinct.ts";

/** `text` has its name, its county, and the towns that it holds a part of. */
export type SearchablePrecinct<Item> = { precinct: Item; text: string };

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
      return { precinct, text: foldForSearch(names.join(" ")) };
    });
}

/** By precinct, town or county. "Ames" lists the town's precincts before St. James. */
export function searchPrecincts<Item>(
  searchable: Array<SearchablePrecinct<Item>>,
  query: string,
): Item[] {
  const matches = wordMatcher(query);
  const phrase = ` ${foldForSearch(query).trim()}`;
  const startsAWord = ({ text }: SearchablePrecinct<Item>) => Number(` ${text}`.includes(phrase));
  return searchable
    .filter(({ text }) => matches(text))
    .sort((a, b) => startsAWord(b) - startsAWord(a))
    .map(({ precinct }) => precinct);
}
