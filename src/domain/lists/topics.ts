// What the builder asks for each leaf, in a field director's words.

import { MEASURE_WORDS, MEASURES } from "#domain/report/measures.ts";
import { CHOICE_WORDS, type Labels } from "./choice-words.ts";
import type { KnownOptions } from "./choices.ts";
import type { LeafName } from "./filter.ts";

/** What `get_voter_values` can be asked for. */
export type VoterField =
  "town" | "zip" | "congressional" | "state_senate" | "state_house" | "columns" | "column";

export type Source =
  | { fixed: Labels }
  | { known: keyof KnownOptions; orNone?: string }
  | { voters: VoterField }
  | { answersTo: "question" };

/** The key of a blank that is the leaf's whole value. */
export const WHOLE = "value";

/** One thing to fill in. `key` is its place in the leaf's value. */
export type Blank = { key: string; label: string; isOptional?: boolean } & (
  | { kind: "one" | "many"; source: Source }
  | { kind: "whole" | "number" | "day" }
  | { kind: "area" }
);

export const HEADINGS = ["Place", "Voter list", "Voting", "Contact", "Connections"] as const;

export type Topic = {
  label: string;
  heading: (typeof HEADINGS)[number];
  /** What it is to meet it, and not to. */
  verbs: [string, string];
  blanks: Blank[];
  /** Whether it needs at least one of `from` and `to`. */
  needsAnEnd?: boolean;
  /** Whom it passes over, where that could surprise. */
  note?: string;
};

const many = (label: string, source: Source, key = WHOLE): Blank => ({
  kind: "many",
  key,
  label,
  source,
});

const one = (label: string, source: Source, key = WHOLE): Blank => ({
  kind: "one",
  key,
  label,
  source,
});

const optional = (blank: Blank): Blank => ({ ...blank, isOptional: true });

const ends = (kind: "whole" | "number" | "day"): Blank[] => [
  optional({ kind, key: "from", label: "From" }),
  optional({ kind, key: "to", label: "To" }),
];

const IS: Topic["verbs"] = ["Is", "Is not"];
const ARE: Topic["verbs"] = ["Are", "Are not"];
const HAVE: Topic["verbs"] = ["Have", "Have not"];
const LIVE: Topic["verbs"] = ["Live in", "Do not live in"];
const VOTED: Topic["verbs"] = ["Voted", "Did not vote"];

function choice(heading: Topic["heading"], label: string, source: Source, verbs = IS): Topic {
  return { heading, label, verbs, blanks: [many(label, source)] };
}

const place = (label: string, source: Source) => choice("Place", label, source, LIVE);

function span(label: string, ...blanks: Blank[]): Topic {
  return { heading: "Voter list", label, verbs: IS, blanks, needsAnEnd: true };
}

const UNPLACED =
  "Someone known only from a form or a file of people has no county or precinct. Find them by ZIP code.";

const COLUMN = one("Column", { voters: "columns" }, "name");

const MEASURE_LABELS = Object.fromEntries(MEASURES.map((one) => [one, MEASURE_WORDS[one].label]));

const narrowed = (label: string, known: keyof KnownOptions, key: string) =>
  optional(one(label, { known, orNone: `No ${label.toLowerCase()}` }, key));

export const TOPICS: Record<LeafName, Topic> = {
  county: { ...place("County", { known: "counties" }), note: UNPLACED },
  precinct: { ...place("Precinct", { known: "precincts" }), note: UNPLACED },
  town: place("Town", { voters: "town" }),
  zip: place("ZIP code", { voters: "zip" }),
  congressional: place("Congressional district", { voters: "congressional" }),
  state_senate: place("State senate district", { voters: "state_senate" }),
  state_house: place("State house district", { voters: "state_house" }),
  area: {
    heading: "Place",
    label: "Area drawn on the map",
    verbs: LIVE,
    blanks: [{ kind: "area", key: WHOLE, label: "Area" }],
  },

  party: choice("Voter list", "Party", { fixed: CHOICE_WORDS.party }),
  age: span("Age", ...ends("whole")),
  born: span("Year of birth", ...ends("whole")),
  sex: choice("Voter list", "Sex", { fixed: CHOICE_WORDS.sex }),
  status: choice("Voter list", "Registration status", { fixed: CHOICE_WORDS.status }),
  registered: span("Date registered", ...ends("day")),
  has: choice("Voter list", "Phone, e-mail or mailing address", { fixed: CHOICE_WORDS.has }, [
    "Have",
    "Do not have",
  ]),
  column_between: span("Score or other number", COLUMN, ...ends("number")),
  column_is: {
    heading: "Voter list",
    label: "Another column",
    verbs: IS,
    blanks: [COLUMN, many("Value", { voters: "column" }, "values")],
  },

  voted_in: {
    heading: "Voting",
    label: "Voted in an election",
    verbs: VOTED,
    blanks: [one("Election", { known: "elections" })],
  },
  voted_often: {
    heading: "Voting",
    label: "How often they vote",
    verbs: VOTED,
    blanks: [
      { kind: "whole", key: "at_least", label: "In at least" },
      { kind: "whole", key: "of_last", label: "Of the last" },
      one("Kind of election", { fixed: CHOICE_WORDS.elections }, "kind"),
    ],
  },
  voted_by: {
    heading: "Voting",
    label: "How they voted",
    verbs: VOTED,
    blanks: [
      one("Election", { known: "elections" }, "election"),
      many("Method", { fixed: CHOICE_WORDS.methods }, "methods"),
    ],
  },
  primary_party: {
    heading: "Voting",
    label: "Party's primary",
    verbs: VOTED,
    blanks: [
      one("Primary", { known: "primaries" }, "election"),
      many("Party's ballot", { fixed: CHOICE_WORDS.primaries }, "parties"),
    ],
  },
  ballot: choice("Voting", "Ballot in this election", { fixed: CHOICE_WORDS.ballot }),
  plan: choice("Voting", "Plan to vote", { fixed: CHOICE_WORDS.plan }),
  needs: choice("Voting", "Help to vote", { fixed: CHOICE_WORDS.needs }, ["Need", "Do not need"]),

  support: choice("Contact", "Support", { fixed: CHOICE_WORDS.support }),
  answer: {
    heading: "Contact",
    label: "Answer to a script question",
    verbs: ["Answered", "Did not answer"],
    blanks: [
      one("Question", { known: "questions" }, "question"),
      many("Answer", { answersTo: "question" }, "choices"),
    ],
  },
  contacted: {
    heading: "Contact",
    label: "When and how last contacted",
    verbs: ["Contacted", "Not contacted"],
    blanks: [
      many("How", { fixed: CHOICE_WORDS.how }, "how"),
      ...ends("day"),
      { kind: "whole", key: "within_days", label: "Within days" } as const,
    ].map(optional),
  },
  last_result: choice("Contact", "Result of the last knock", { fixed: CHOICE_WORDS.results }),
  last_call: choice("Contact", "Result of the last call", { fixed: CHOICE_WORDS.calls }),
  called: {
    heading: "Contact",
    label: "Called by a phone bank",
    verbs: ["Called", "Not called"],
    blanks: [optional(many("Phone bank", { known: "banks" }, "banks"))],
    note: "A call counts here whether or not anyone answered.",
  },
  figure: {
    heading: "Contact",
    label: "Counted in the report",
    verbs: ["Counted", "Not counted"],
    blanks: [
      one("Figure", { fixed: MEASURE_LABELS }, "measure"),
      ...ends("day"),
      narrowed("County", "counties", "county"),
      narrowed("Precinct", "precincts", "precinct_id"),
      narrowed("Organizer", "organizers", "organizer_id"),
      narrowed("Volunteer", "volunteers", "volunteer_id"),
      narrowed("List", "lists", "list_id"),
      narrowed("Script", "scripts", "script_id"),
    ],
    note: "A list has each person once, and a door or a call can have several people or none.",
  },
  language: choice("Contact", "Language", { fixed: CHOICE_WORDS.language }),
  consent: {
    heading: "Contact",
    label: "Consent",
    verbs: IS,
    blanks: [
      one("Standing", { fixed: CHOICE_WORDS.standing }, "standing"),
      one("For", { fixed: CHOICE_WORDS.channel }, "channel"),
    ],
  },

  tag: choice("Connections", "Tag", { known: "tags" }, ["Tagged", "Not tagged"]),
  known_by: {
    heading: "Connections",
    label: "Who knows them",
    verbs: ["Known", "Not known"],
    blanks: [optional(many("Member", { known: "members" }, "members"))],
  },
  source: choice("Connections", "Source", { fixed: CHOICE_WORDS.source }),
  event: choice("Connections", "Signed up at an event", { known: "events" }, HAVE),
  shift: {
    heading: "Connections",
    label: "Shifts and attendance",
    verbs: HAVE,
    blanks: [
      many("Standing", { fixed: CHOICE_WORDS.shift }, "standing"),
      optional(many("Event", { known: "events" }, "events")),
      optional({ kind: "whole", key: "within_days", label: "Within days" }),
    ],
  },
  errand: choice("Connections", "Yard signs and rides", { fixed: CHOICE_WORDS.errand }, ARE),
  import: choice("Connections", "In a file of people", { known: "imports" }, ARE),
  in_list: {
    heading: "Connections",
    label: "On another list",
    verbs: ARE,
    blanks: [one("List", { known: "lists" })],
  },
};
