import type { z } from "zod";
import type { Effect } from "#domain/sync/effect.ts";
import type { Intent, OutboxEntry } from "#domain/sync/records.ts";
import type { TableName } from "#domain/sync/tables.ts";

type Definition<Input> = {
  name: string;
  /** A released version never changes: add the next, with a handler of its own. */
  version: number;
  action: string;
  input: z.ZodType<Input>;
  apply(input: Input, madeAt: number): Effect[];
  needs?(input: Input): Array<{ table: TableName; id: string }>;
  typed?(input: Input): Array<string | null>;
};

export type Mutation<Input> = Pick<Definition<Input>, "name" | "version"> & {
  intent(input: Input, subject: string): Intent;
  /** The input of a queued entry, or null when the entry is some other mutation. */
  inputOf(entry: Pick<OutboxEntry, "name" | "version" | "input">): Input | null;
};

export function defineMutation<Input>(definition: Definition<Input>): Mutation<Input> {
  const { name, version, action } = definition;
  return {
    name,
    version,
    intent(unchecked, subject) {
      const input = definition.input.parse(unchecked);
      return {
        name,
        version,
        input,
        action,
        subject,
        effects: (madeAt) => definition.apply(input, madeAt),
        needs: definition.needs?.(input) ?? [],
        typed: definition.typed?.(input).filter(Boolean).join(" · "),
      };
    },
    // Not parsed again: a refused input may break today's rules, and must still open for fixing.
    inputOf: (entry) =>
      entry.name === name && entry.version === version ? (entry.input as Input) : null,
  };
}
