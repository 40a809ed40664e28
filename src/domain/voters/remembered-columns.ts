import { z } from "zod";
import { type ColumnUses, isColumnUse, withUse } from "./column-uses.ts";
import { isAwayFromHome, isHomeField, isListField, listFieldCalled } from "./list-columns.ts";

// Only what staff changed is remembered. The rest is detected afresh, so no old mistake lives on.

/** By the column's place, from 0. An empty use leaves the column out. */
const choicesSchema = z.object({ chosen: z.record(z.string(), z.string()) });

export type Choices = z.infer<typeof choicesSchema>;

type Choice = { at: number; use: string };

/** An earlier import. Version 0.1.0 stored the column of every field, chosen or detected. */
export const earlierLayoutSchema = z.object({
  file_name: z.string(),
  headers: z.array(z.string()),
  mapping: z.union([choicesSchema, z.record(z.string(), z.number())]).catch({}),
});

export type EarlierLayout = z.infer<typeof earlierLayoutSchema>;

/** What is stored with an import. */
export function choicesOf({ uses, detected }: Record<"uses" | "detected", ColumnUses>): Choices {
  const changed = uses.flatMap((use, at) => (use === detected[at] ? [] : [[at, use ?? ""]]));
  return { chosen: Object.fromEntries(changed) };
}

/** Only a column whose name means nothing, for a field that has no other, was surely staff's choice. */
function earlierChoices({ headers, mapping }: EarlierLayout, detected: ColumnUses): Choice[] {
  const choices = choicesSchema.safeParse(mapping).data;
  if (choices) return Object.entries(choices.chosen).map(([at, use]) => ({ at: Number(at), use }));
  return Object.entries(mapping)
    .map(([use, at]) => ({ at: Number(at), use }))
    .filter(({ at, use }) => isListField(use) && !detected.includes(use) && !detected[at])
    .filter(({ at }) => !listFieldCalled(headers[at] ?? ""));
}

/** Today's detection, with what staff changed in an earlier file that had the same columns. */
export function recall(earlier: EarlierLayout, detected: ColumnUses): ColumnUses {
  const choices = earlierChoices(earlier, detected);
  // That one file's mail went to homes says nothing of the next, so its home is detected afresh.
  const tookMailForHome = choices.some(
    ({ at, use }) => isHomeField(use) && isAwayFromHome(earlier.headers[at] ?? ""),
  );
  const isOfTheHome = ({ at, use }: Choice) => isHomeField(use) || isHomeField(detected[at] ?? "");
  return choices
    .filter((choice) => !(tookMailForHome && isOfTheHome(choice)))
    .reduce((uses, { at, use }) => withUse(uses, at, isColumnUse(use) ? use : null), detected);
}
