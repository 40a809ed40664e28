// How a line of the table says what to call an RPC with.

export type Caller = "visitor" | "volunteer" | "staff" | "organizer" | "service";

/** An argument that the database works out, just before the call. It can also stand in other SQL. */
export class Found {
  constructor(readonly query: string) {}

  toString(): string {
    return `(${this.query})`;
  }
}

export const found = (query: string) => new Found(query);

/** A column of `bench.chosen`: see chosen.ts. */
export const the = (thing: string) => found(`select ${thing} from bench.chosen`);

/** Each row of the query as an object, in a list. */
export const rowsOf = (query: string) => found(`select jsonb_agg(each) from (${query}) as each`);

export const listOf = (query: string) => found(`select array(${query})`);

/**
 * Arguments by name. A required one that is left out gets its usual value, and an optional one its default.
 * All SQL runs as the database's owner, with the caller's `auth.uid()`.
 */
export type Line = {
  /** Otherwise whoever tests/access/who-may.ts lets in: see `callersOf`. */
  $as?: Caller[];
  /** SQL that comes first, in the same transaction, and is not timed. */
  $first?: string;
  /** For an RPC that says no, or that it found nothing to do, by its answer. */
  $answer?: RegExp;
  [parameter: string]: unknown;
};

export type Table = Record<string, Line | Line[]>;

/** The same line for each of these RPCs. */
export function each(names: string, line: Line | Line[] = {}): Table {
  const listed = names.trim().split(/\s+/);
  return Object.fromEntries(listed.map((name) => [name, line]));
}

/** An id that nothing has. */
export const NEW_ID = "00000000-0000-4000-8000-000000000001";
