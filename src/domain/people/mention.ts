import { z } from "zod";

/** Whom a name in some text stands for: the id of any of their records. */
export const mentionSchema = z.object({ id: z.string(), name: z.string() });

export type Mention = z.infer<typeof mentionSchema>;

export type Piece = { text: string; id?: string };

/** Cuts `text` at each person's name, once each. "Al Lund Jr" is not taken for "Al Lund". */
export function splitAtMentions(text: string, people: readonly Mention[]): Piece[] {
  const [first] = people
    .map((person) => ({ person, at: person.name ? text.indexOf(person.name) : -1 }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at || other.person.name.length - one.person.name.length);
  if (!first) return [{ text }];

  const { person, at } = first;
  const rest = people.filter((other) => other !== person);
  return [
    { text: text.slice(0, at) },
    { text: person.name, id: person.id },
    ...splitAtMentions(text.slice(at + person.name.length), rest),
  ];
}
