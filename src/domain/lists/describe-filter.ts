// A filter in words.

import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { NONE } from "#domain/report/report.ts";
import { CHOICE_WORDS, type Labels } from "./choice-words.ts";
import type { Filter, Leaf, LeafName, Leaves, Span } from "./filter.ts";

/** What precincts, lists, events, members and imports are called, by id, and elections, by day. */
export type Names = Partial<Labels>;

type Speaker = {
  /** The first words, or the second for a leaf that is denied. */
  say(affirmed: string, denied: string): string;
  is: string;
  named(ids: string[], unknown: string): string;
  election(day: string): string;
};

const MOST_NAMED = 6;

function anyOf(words: string[]): string {
  const shown =
    words.length > MOST_NAMED
      ? [...words.slice(0, MOST_NAMED - 1), `${words.length - MOST_NAMED + 1} others`]
      : words;
  return [shown.slice(0, -1).join(", "), shown.at(-1) ?? "nothing"].filter(Boolean).join(" or ");
}

const quoted = (text: string) => `“${text}”`;

const labeled = (values: string[], labels: Labels) =>
  anyOf(values.map((value) => labels[value] ?? value));

const lower = (values: string[], labels: Labels) => labeled(values, labels).toLowerCase();

function numbers({ from, to }: Span<number>, up = "or more", down = "or less"): string {
  if (from === undefined) return to === undefined ? "anything" : `${to} ${down}`;
  if (to === undefined) return `${from} ${up}`;
  return from === to ? `${from}` : `${from} to ${to}`;
}

function days({ from, to }: Span<string>): string {
  if (from && to) return `from ${formatDate(from)} to ${formatDate(to)}`;
  if (from) return `on or after ${formatDate(from)}`;
  return to ? `on or before ${formatDate(to)}` : "";
}

const live = ({ say }: Speaker, place: string) => `${say("live", "do not live")} in ${place}`;

const voted = ({ say }: Speaker) => say("voted", "did not vote");

/** "Not known" cannot be denied by another "not". */
function fact(subject: string, words: string, { is, say }: Speaker): string {
  return /^not known$/i.test(words)
    ? `${subject} is ${say("not known", "known")}`
    : `${subject} ${is} ${words}`;
}

const COUNTED: Partial<Record<string, [affirmed: string, denied: string]>> = {
  doors: ["had their door knocked", "did not have their door knocked"],
  calls: ["were called", "were not called"],
  conversations: ["had a conversation", "had no conversation"],
  supporters: ["were identified as supporters", "were not identified as supporters"],
  sign_ups: ["signed up", "did not sign up"],
  shifts: ["came to a shift", "came to no shift"],
};

function counted({ measure, ...scope }: Leaves["figure"], { say, named }: Speaker): string {
  const { from, to, county } = scope;
  const part = (word: string, id: string | undefined, thing: string) =>
    id && `${word} ${id === NONE ? `no ${thing}` : named([id], `a chosen ${thing}`)}`;
  const details = [
    from && from === to ? `on ${formatDate(from)}` : days(scope),
    county && (county === NONE ? "in no county" : `in ${county} County`),
    part("in", scope.precinct_id, "precinct"),
    part("in the counties of", scope.organizer_id, "organizer"),
    part("credited to", scope.volunteer_id, "volunteer"),
    part("from", scope.list_id, "list"),
    part("with", scope.script_id, "script"),
  ].filter(Boolean);
  return `${say(...(COUNTED[measure] ?? ["are counted", "are not counted"]))} ${details.join(", ")}`.trim();
}

const SENTENCES: { [Name in LeafName]: (value: Leaves[Name], speaker: Speaker) => string } = {
  county: (counties, speaker) => live(speaker, `${anyOf(counties)} County`),
  precinct: (ids, speaker) => live(speaker, speaker.named(ids, "a chosen precinct")),
  town: (towns, speaker) => live(speaker, anyOf(towns)),
  zip: (codes, speaker) => live(speaker, `ZIP code ${anyOf(codes)}`),
  congressional: (ids, speaker) => live(speaker, `congressional district ${anyOf(ids)}`),
  state_senate: (ids, speaker) => live(speaker, `state senate district ${anyOf(ids)}`),
  state_house: (ids, speaker) => live(speaker, `state house district ${anyOf(ids)}`),
  area: (_, speaker) => live(speaker, "the area drawn on the map"),

  party: (parties, speaker) => fact("party", labeled(parties, CHOICE_WORDS.party), speaker),
  born: (years, { is }) => `year of birth ${is} ${numbers(years, "or later", "or earlier")}`,
  age: (ages, { is }) => `age ${is} ${numbers(ages, "or older", "or younger")}`,
  sex: (sexes, speaker) => fact("sex", lower(sexes, CHOICE_WORDS.sex), speaker),
  status: (statuses, speaker) =>
    fact("registration", lower(statuses, CHOICE_WORDS.status), speaker),
  registered: (span, { say }) =>
    `${say("registered", "did not register")} ${days(span) || "on a known date"}`,
  has: (things, { say }) => `${say("have", "do not have")} ${lower(things, CHOICE_WORDS.has)}`,
  column_is: ({ name, values }, { is }) => `${quoted(name)} ${is} ${anyOf(values)}`,
  column_between: ({ name, ...span }, { is }) => `${quoted(name)} ${is} ${numbers(span)}`,

  voted_in: (day, speaker) => `${voted(speaker)} in the ${speaker.election(day)}`,
  voted_by: ({ election, methods }, speaker) =>
    `${voted(speaker)} ${lower(methods, CHOICE_WORDS.methods)} in the ${speaker.election(election)}`,
  primary_party: ({ election, parties }, speaker) =>
    `${speaker.say("took", "did not take")} the ${labeled(parties, CHOICE_WORDS.primaries)} ` +
    `ballot in the ${speaker.election(election)}`,
  voted_often: ({ kind, at_least, of_last }, { say }) =>
    `voted in ${say("at least", "fewer than")} ${at_least} of the last ${of_last} ` +
    lower([kind], CHOICE_WORDS.elections),
  ballot: (standings, { is, say }) =>
    standings.join() === "none"
      ? `${say("have not", "have")} asked for a ballot`
      : `ballot ${is} ${lower(standings, CHOICE_WORDS.ballot)}`,
  plan: (ways, { is, say }) =>
    ways.join() === "none"
      ? `${say("have no", "have a")} plan to vote`
      : `plan to vote ${is} ${lower(ways, CHOICE_WORDS.plan)}`,
  needs: (helps, { say }) => `${say("need", "do not need")} ${lower(helps, CHOICE_WORDS.needs)}`,

  support: (levels, speaker) => fact("support", labeled(levels, CHOICE_WORDS.support), speaker),
  answer: ({ question, choices }, { say }) =>
    `${say("answered", "did not answer")} ${anyOf(choices.map(quoted))} to ${quoted(question)}`,
  last_result: (results, { is }) => `last knock ${is} ${labeled(results, CHOICE_WORDS.results)}`,
  last_call: (results, { is }) => `last call ${is} ${labeled(results, CHOICE_WORDS.calls)}`,
  called: ({ banks }, { say, named }) =>
    `${say("were", "were not")} called by ${banks ? named(banks, "a chosen phone bank") : "a phone bank"}`,
  contacted({ how, within_days, ...span }, { say }) {
    const when = within_days === undefined ? "" : `in the last ${plural(within_days, "day")}`;
    const details = [how && lower(how, CHOICE_WORDS.how), when, days(span)].filter(Boolean);
    return details.length === 0
      ? say("have been contacted", "have not been contacted")
      : `${say("were", "were not")} last contacted ${details.join(" ")}`;
  },
  figure: counted,
  language: (codes, speaker) => fact("language", labeled(codes, CHOICE_WORDS.language), speaker),
  tag: (tags, { say }) => `${say("are", "are not")} tagged ${anyOf(tags.map(quoted))}`,
  known_by: ({ members }, { say, named }) =>
    `${say("are", "are not")} known by ${members ? named(members, "a chosen member") : "someone on the team"}`,
  source: (kinds, { is }) => `source ${is} ${labeled(kinds, CHOICE_WORDS.source)}`,
  event: (ids, { say, named }) =>
    `${say("signed up", "did not sign up")} at ${named(ids, "a chosen event")}`,
  shift: ({ standing, events, within_days }, { say, named }) =>
    [
      `${say("have a", "have no")} shift marked ${lower(standing, CHOICE_WORDS.shift)}`,
      events && `at ${named(events, "a chosen event")}`,
      within_days !== undefined && `since ${plural(within_days, "day")} ago`,
    ]
      .filter(Boolean)
      .join(" "),
  errand: (states, { say }) => `${say("are", "are not")} ${lower(states, CHOICE_WORDS.errand)}`,
  import: (ids, { say, named }) => `${say("are", "are not")} in ${named(ids, "a chosen import")}`,
  consent({ channel, standing }, { say }) {
    const what = lower([channel], CHOICE_WORDS.channel);
    if (standing === "agreed") return `${say("have", "have not")} agreed to ${what}`;
    if (standing === "opted_out") return `${say("have", "have not")} opted out of ${what}`;
    return `${say("have not", "have")} been asked about ${what}`;
  },
  in_list: (id, { say, named }) => `${say("are", "are not")} on ${named([id], "another list")}`,
};

export function readLeaf(leaf: Leaf): [LeafName, Leaves[LeafName]] {
  return Object.entries(leaf)[0] as [LeafName, Leaves[LeafName]];
}

function speak<Name extends LeafName>(name: Name, value: Leaves[Name], speaker: Speaker): string {
  // A newer server may know a leaf that this app does not.
  return SENTENCES[name]?.(value, speaker) ?? `${speaker.say("meet", "do not meet")} “${name}”`;
}

/** What follows "People who match all of:", as in "did not vote in the 2022 general". */
export function describeLeaf(leaf: Leaf, isDenied: boolean, names: Names): string {
  return speak(...readLeaf(leaf), {
    say: (affirmed, denied) => (isDenied ? denied : affirmed),
    is: isDenied ? "is not" : "is",
    named: (ids, unknown) => anyOf([...new Set(ids.map((id) => names[id] ?? unknown))]),
    election: (day) => names[day] ?? `election of ${formatDate(day)}`,
  });
}

function describe(filter: Filter, isDenied: boolean, names: Names, isWhole: boolean): string {
  if ("not" in filter) return describe(filter.not, !isDenied, names, isWhole);
  if (!("all" in filter || "any" in filter)) return describeLeaf(filter, isDenied, names);

  const isAll = "all" in filter;
  const parts = "all" in filter ? filter.all : filter.any;
  const [first, second] = parts;
  if (!first) return isAll === isDenied ? "nobody" : "everyone";
  if (!second) return describe(first, isDenied, names, isWhole);

  const [affirmed, denied] = isAll ? ["all", "not all"] : ["any", "none"];
  const howMany = isDenied ? denied : affirmed;
  const clauses = parts.map((part) => describe(part, false, names, false)).join("; ");
  if (!isWhole) return `${howMany} of (${clauses})`;
  return howMany === "all" ? clauses : `${howMany} of: ${clauses}`;
}

/** "Party is No Party; age is 25 to 45". Whatever `names` lacks is called "a chosen precinct" or the like. */
export function describeFilter(filter: Filter, names: Names = {}): string {
  return capitalized(describe(filter, false, names, true));
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
