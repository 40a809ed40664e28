import { z } from "zod";

// What a file would change: see supabase/schemas/voters/import-preview.sql.

export const CHANGES = {
  added: "New",
  moved: "Moved",
  renamed: "Renamed",
  updated: "Other changes",
  returned: "Back on the list",
  cancelled: "Cancelled",
  unchanged: "Unchanged",
  skipped: "Skipped",
} as const;

export type Change = keyof typeof CHANGES;

const KINDS = Object.keys(CHANGES) as Change[];

const exampleSchema = z.object({
  line: z.number(),
  outcome: z.enum(KINDS),
  name: z.string(),
  /** Their name or their address until now. */
  was: z.string().nullable(),
});

export const comparedSchema = z.object({
  /** Each row's outcome, and digests of its person and its door. "door" changes only the door. */
  rows: z.array(z.tuple([z.enum([...KINDS, "door"]), z.number(), z.number().nullable()])),
  examples: z.array(exampleSchema),
});

type Compared = z.infer<typeof comparedSchema>;

export type Example = z.infer<typeof exampleSchema>;

export type ListChanges = { counts: Record<Change, number>; examples: Example[] };

const EXAMPLES_OF_EACH = 3;

/** Adds up a file's batches. The server compares each by itself, so repeats between them are found here. */
export class ChangeTally {
  readonly #counts = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as ListChanges["counts"];
  readonly #examples: Example[] = [];
  /** Whether a row has shown them as registered. That outranks an earlier one that cancels them. */
  readonly #people = new Map<number, boolean>();
  readonly #doors = new Set<number | null>();

  get changes(): ListChanges {
    return { counts: { ...this.#counts }, examples: [...this.#examples] };
  }

  /** `skipped` counts the rows that the reader did not send. */
  add({ rows, examples }: Compared, skipped: number): void {
    this.#counts.skipped += skipped;
    for (const row of rows) this.#counts[this.#changeBy(row)]++;
    for (const [outcome, , door] of rows) {
      if (outcome !== "skipped" && outcome !== "cancelled") this.#doors.add(door);
    }
    for (const example of examples) {
      const others = this.#examples.filter(({ outcome }) => outcome === example.outcome);
      const most = Math.min(EXAMPLES_OF_EACH, this.#counts[example.outcome]);
      if (others.length < most) this.#examples.push(example);
    }
  }

  #changeBy([outcome, person, door]: Compared["rows"][number]): Change {
    const wasRegistered = this.#people.get(person);
    const isRepeat = outcome === "cancelled" ? wasRegistered !== undefined : wasRegistered;
    if (outcome === "skipped" || isRepeat) return "skipped";
    this.#people.set(person, outcome !== "cancelled");
    if (outcome !== "door") return outcome;
    // The first of a household's rows speaks for its door.
    return this.#doors.has(door) ? "unchanged" : "updated";
  }
}

export function describeExample({ name, was, outcome }: Example): string {
  return was ? `${name} (${outcome === "moved" ? "from" : "was"} ${was})` : name;
}

export type ChangeLine = { kind: Change; count: number; examples: string[] };

/** The kinds of change that the file has any of. */
export function changeLines({ counts, examples }: ListChanges): ChangeLine[] {
  return KINDS.filter((kind) => counts[kind] > 0).map((kind) => ({
    kind,
    count: counts[kind],
    examples: examples.filter(({ outcome }) => outcome === kind).map(describeExample),
  }));
}

/** What staff should know before they go on. */
export function changeNotes({ counts }: ListChanges): string[] {
  const notes = [];
  if (counts.returned > 0) {
    notes.push(
      "This file brings back voters whom an earlier import showed as cancelled or missing. " +
        "Check that it is the newer one.",
    );
  }
  if (counts.cancelled > 0)
    notes.push("Cancelled voters leave only once you confirm it afterward.");
  return notes;
}
