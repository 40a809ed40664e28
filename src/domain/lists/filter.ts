// A list's filter. Its twin is supabase/schemas/lists/leaves.sql, which alone checks and runs one.

import type { Scope } from "#domain/report/report.ts";
import type { ElectionKind } from "#domain/voters/voter-facts.ts";

/** Both ends count, and one that is left out is open. */
export type Span<End> = { from?: End; to?: End };

/** Each leaf's value. A list of choices asks for any of them, and "none" for what is not known. */
export type Leaves = {
  county: string[];
  precinct: string[];
  town: string[];
  zip: string[];
  congressional: string[];
  state_senate: string[];
  state_house: string[];
  area: Array<[longitude: number, latitude: number]>;
  party: string[];
  born: Span<number>;
  age: Span<number>;
  sex: string[];
  status: string[];
  registered: Span<string>;
  has: string[];
  column_is: { name: string; values: string[] };
  column_between: { name: string } & Span<number>;
  voted_in: string;
  voted_by: { election: string; methods: string[] };
  primary_party: { election: string; parties: string[] };
  voted_often: { kind: ElectionKind; at_least: number; of_last: number };
  ballot: string[];
  plan: string[];
  needs: string[];
  support: string[];
  answer: { question: string; choices: string[] };
  last_result: string[];
  last_call: string[];
  called: { banks?: string[] };
  contacted: { how?: string[]; within_days?: number } & Span<string>;
  language: string[];
  tag: string[];
  known_by: { members?: string[] };
  source: string[];
  event: string[];
  shift: { standing: string[]; events?: string[]; within_days?: number };
  errand: string[];
  figure: { measure: string } & Scope;
  import: string[];
  consent: { channel: "email" | "text" | "call"; standing: "agreed" | "opted_out" | "not_asked" };
  in_list: string;
};

export type LeafName = keyof Leaves;

export type Leaf = { [Name in LeafName]: Pick<Leaves, Name> }[LeafName];

export type Filter = Leaf | { all: Filter[] } | { any: Filter[] } | { not: Filter };

export const EVERYONE: Filter = { all: [] };

/** Groups count, and so do the parts of each live list that it names. */
export const MOST_PARTS = 100;
