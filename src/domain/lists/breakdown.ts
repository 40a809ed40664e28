// A list's people, counted by kind.

import { z } from "zod";
import { sum } from "#domain/doors/figures.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { CHOICE_WORDS, type Labels } from "./choice-words.ts";
import type { ListChoices } from "./choices.ts";

const countsSchema = z.record(z.string(), z.number()).default({});

/** From `get_list_breakdown`. Whoever's value is not known is under "none". */
export const breakdownSchema = z.object({
  party: countsSchema,
  age: countsSchema,
  sex: countsSchema,
  support: countsSchema,
  ballot: countsSchema,
  precinct: countsSchema,
});

export type Breakdown = z.infer<typeof breakdownSchema>;

type Counts = Breakdown["party"];

export type Tally = Array<[label: string, people: number]>;

const NOT_KNOWN = "Not known";

const MOST_PLACES = 6;

const AGE_BANDS: Array<[oldest: number, label: string]> = [
  [24, "Under 25"],
  [34, "25 to 34"],
  [49, "35 to 49"],
  [64, "50 to 64"],
  [Infinity, "65 and older"],
];

function inOrderOf(labels: Labels, counts: Counts): Tally {
  return Object.entries(labels).flatMap(([value, label]): Tally => {
    const people = counts[value];
    return people ? [[label, people]] : [];
  });
}

function totals(counts: Counts, labelOf: (value: string) => string | undefined): Tally {
  const people = new Map<string, number>();
  for (const [value, count] of Object.entries(counts)) {
    const label = labelOf(value) ?? NOT_KNOWN;
    people.set(label, (people.get(label) ?? 0) + count);
  }
  return [...people];
}

/** By county, or by precinct where all are in one county. */
function places(counts: Counts, precincts: ListChoices["precincts"]): [string, Tally] {
  const held = new Map(precincts.filter(({ id }) => counts[id]).map((one) => [one.id, one]));
  const isOneCounty = new Set([...held.values()].map(({ county }) => county)).size === 1;
  const tally = totals(counts, (id) => {
    const precinct = held.get(id);
    return precinct && (isOneCounty ? precinctName(precinct) : precinct.county);
  }).sort(([, a], [, b]) => b - a);

  if (tally.length > MOST_PLACES) {
    const rest = tally.splice(MOST_PLACES - 1);
    tally.push(["Elsewhere", sum(rest.map(([, people]) => people))]);
  }
  return [isOneCounty ? "Precinct" : "County", tally];
}

export function talliesOf(
  breakdown: Breakdown,
  precincts: ListChoices["precincts"],
): Array<[title: string, tally: Tally]> {
  const bandOf = (age: string) => AGE_BANDS.find(([oldest]) => Number(age) <= oldest)?.[1];
  return [
    ["Party", inOrderOf(CHOICE_WORDS.party, breakdown.party)],
    // An object's whole-number keys come first, and in rising order.
    ["Age", totals(breakdown.age, bandOf)],
    places(breakdown.precinct, precincts),
    ["Sex", inOrderOf(CHOICE_WORDS.sex, breakdown.sex)],
    ["Support", inOrderOf(CHOICE_WORDS.support, breakdown.support)],
    ["Ballot", inOrderOf(CHOICE_WORDS.ballot, breakdown.ballot)],
  ];
}
