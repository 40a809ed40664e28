// What a condition can choose from that comes from the campaign's own data.

import { z } from "zod";
import { formatDate } from "#domain/formats/dates.ts";
import { naturally } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { Names } from "./describe-filter.ts";
import { listLabel, listsToOffer, type SavedList } from "./saved-list.ts";

const namedSchema = z.object({ id: z.string(), name: z.string() });

const datedSchema = namedSchema.extend({ day: z.string() });

/** From `get_list_choices`. */
export const listChoicesSchema = z.object({
  has_voters: z.boolean(),
  counties: z.array(z.string()),
  precincts: z.array(
    namedSchema.extend({ pctid_txt: z.string(), county: z.string(), has_doors: z.boolean() }),
  ),
  /** The latest first. */
  elections: z.array(z.object({ kind: z.string(), day: z.string() })),
  tags: z.array(z.string()),
  questions: z.array(z.object({ text: z.string(), choices: z.array(z.string()) })),
  events: z.array(datedSchema),
  imports: z.array(datedSchema),
  banks: z.array(namedSchema),
  members: z.array(namedSchema),
  volunteers: z.array(namedSchema).default([]),
  organizers: z.array(namedSchema).default([]),
  scripts: z.array(namedSchema).default([]),
});

export type ListChoices = z.infer<typeof listChoicesSchema>;

export type Option = { value: string; label: string };

export const asOptions = (values: string[]) => values.map((value) => ({ value, label: value }));

const byId = (rows: Array<{ id: string; name: string }>) =>
  rows.map(({ id, name }) => ({ value: id, label: name }));

const dated = (rows: Array<z.infer<typeof datedSchema>>) =>
  rows.map(({ id, name, day }) => ({ value: id, label: `${name} (${formatDate(day)})` }));

const ELECTION_WORDS: Names = {
  city_school: "city and school election",
  special: "special election",
};

/** "2024 general", or with its day where the year has two of that kind. */
function electionOptions(elections: ListChoices["elections"]): Option[] {
  const nameOf = (kind: string, day: string) =>
    `${day.slice(0, 4)} ${ELECTION_WORDS[kind] ?? kind}`;
  const names = elections.map(({ kind, day }) => nameOf(kind, day));
  return elections.map(({ kind, day }) => {
    const name = nameOf(kind, day);
    const isAlone = names.indexOf(name) === names.lastIndexOf(name);
    return { value: day, label: isAlone ? name : `${name} (${formatDate(day)})` };
  });
}

export function optionsOf(choices: ListChoices, lists: SavedList[]) {
  const { elections } = choices;
  // Those with voters come first, since a long row of choices is cut short.
  const precincts = choices.precincts.toSorted(
    (a, b) =>
      Number(b.has_doors) - Number(a.has_doors) ||
      naturally(a.county, b.county) ||
      naturally(a.name, b.name),
  );
  return {
    counties: asOptions([
      ...new Set([...precincts.map(({ county }) => county), ...choices.counties]),
    ]),
    precincts: precincts.map((one) => ({ value: one.id, label: precinctLabel(one) })),
    elections: electionOptions(elections),
    primaries: electionOptions(elections.filter(({ kind }) => kind === "primary")),
    tags: asOptions(choices.tags),
    questions: asOptions(choices.questions.map(({ text }) => text)),
    events: dated(choices.events),
    imports: dated(choices.imports),
    banks: byId(choices.banks),
    members: byId(choices.members),
    volunteers: byId(choices.volunteers),
    organizers: byId(choices.organizers),
    scripts: byId(choices.scripts),
    lists: byId(listsToOffer(lists).map((list) => ({ id: list.id, name: listLabel(list) }))),
  };
}

export type KnownOptions = ReturnType<typeof optionsOf>;

export function namesOf(options: KnownOptions, lists: SavedList[]): Names {
  const { precincts, elections, events, imports, banks, members, volunteers, organizers } = options;
  const titled = [...byId(lists), ...options.scripts].map(({ value, label }) => ({
    value,
    label: `“${label}”`,
  }));
  const people = [members, volunteers, organizers].flat();
  const named = [precincts, elections, events, imports, banks, people, titled].flat();
  return Object.fromEntries(named.map(({ value, label }) => [value, label]));
}
