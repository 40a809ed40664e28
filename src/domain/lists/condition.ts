// One leaf while it is being filled in.

import type { LonLat } from "#domain/geo/geometry.ts";
import { readLeaf } from "./describe-filter.ts";
import type { Leaf, LeafName } from "./filter.ts";
import { type Blank, TOPICS, WHOLE } from "./topics.ts";

/** Numbers are kept as typed. */
export type Entry = string | string[] | LonLat[];

export type Condition = {
  key: string;
  topic: LeafName;
  isDenied: boolean;
  /** By the key of each blank. */
  entries: Partial<Record<string, Entry>>;
};

/** With no leaf it is ignored. `problems` are about what was typed, by blank: an empty one is no problem. */
export type Reading = { leaf: Leaf | null; problems: Partial<Record<string, string>> };

const FORMATS: Partial<Record<Blank["kind"], [RegExp, string]>> = {
  whole: [/^\d{1,4}$/, "Enter a whole number, up to 9999."],
  number: [/^-?(\d{1,15}(\.\d{0,15})?|\.\d{1,15})$/, "Enter a number, such as 62.5."],
  day: [/^[12]\d{3}-\d\d-\d\d$/, "Enter a whole date."],
};

const FEWEST_CORNERS = 3;

const FIRST_ENTRIES: Partial<Record<LeafName, Condition["entries"]>> = {
  voted_often: { at_least: "2", of_last: "4", kind: "general" },
};

export function newCondition(topic: LeafName, isDenied = false): Condition {
  return { key: crypto.randomUUID(), topic, isDenied, entries: FIRST_ENTRIES[topic] ?? {} };
}

export function conditionOf(leaf: Leaf, isDenied: boolean, key: string): Condition {
  const [topic, value] = readLeaf(leaf);
  const parts = typeof value === "string" || Array.isArray(value) ? { [WHOLE]: value } : value;
  const entries = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "number" ? String(part) : part,
  ]);
  return { key, topic, isDenied, entries: Object.fromEntries(entries) };
}

/** Another question has other answers, and another column other values. */
const FOLLOWERS: Partial<Record<string, string>> = { question: "choices", name: "values" };

export function withEntry(condition: Condition, key: string, entry: Entry): Condition {
  const kept = Object.entries(condition.entries).filter(([name]) => name !== FOLLOWERS[key]);
  return { ...condition, entries: { ...Object.fromEntries(kept), [key]: entry } };
}

type Values = Partial<Record<string, Entry | number>>;

const isAbove = (low: Values[string], high: Values[string]) =>
  low !== undefined && high !== undefined && low > high;

export function readCondition({ topic, entries }: Condition): Reading {
  const { blanks, needsAnEnd } = TOPICS[topic];
  const values: Values = {};
  const problems: Reading["problems"] = {};

  for (const { key, kind } of blanks) {
    const entry = entries[key] ?? "";
    const format = FORMATS[kind];
    if (!format) {
      if (entry.length >= (kind === "area" ? FEWEST_CORNERS : 1)) values[key] = entry;
      continue;
    }
    const typed = String(entry).trim();
    if (format[0].test(typed)) values[key] = kind === "day" ? typed : Number(typed);
    else if (typed) problems[key] = format[1];
  }
  if (isAbove(values.from, values.to)) problems.to = "This cannot come before “From”.";
  if (isAbove(values.at_least, values.of_last))
    problems.of_last = "This cannot be the smaller number.";

  const isFilled =
    blanks.every(({ key, isOptional }) => isOptional || key in values) &&
    (!needsAnEnd || "from" in values || "to" in values);
  if (!isFilled || Object.keys(problems).length > 0) return { leaf: null, problems };
  return { leaf: { [topic]: values[WHOLE] ?? values } as Leaf, problems };
}
