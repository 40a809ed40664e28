import { z } from "zod";
import { plural } from "#domain/formats/text.ts";
import { cardSchema } from "./volunteer.ts";

// The rules themselves are in supabase/schemas/volunteers/odd-results.sql.

export const SECOND_LOOK_RULE =
  "In the last week, they recorded 20 buildings or calls within five minutes, " +
  "or found 14 new strong supporters in 15 conversations.";

const secondLookSchema = cardSchema.extend({
  volunteer_id: z.string(),
  day: z.string(),
  kind: z.enum(["quick_doors", "quick_calls", "strong_run"]),
  results: z.number(),
  /** How many of a run's results were strong supporters. */
  strong: z.number().nullable(),
  first_at: z.string(),
  last_at: z.string(),
  /** Goes back with a mark, so that it covers only what was seen. */
  extent: z.number(),
  may_mark: z.boolean(),
  looked_at: z.string().nullable(),
  looked_by: z.string().nullable(),
});

export type SecondLook = z.infer<typeof secondLookSchema>;

/** What `list_second_looks` gives. */
export const secondLooksSchema = z.object({
  total: z.number(),
  open: z.number(),
  time_zone: z.string(),
  is_recounting: z.boolean(),
  rows: z.array(secondLookSchema),
});

export type SecondLooks = z.infer<typeof secondLooksSchema>;

/** What was seen, and a question that allows for an innocent answer. */
export function describeLook(look: SecondLook): { finding: string; question: string } {
  const { kind, results, strong, first_at, last_at } = look;
  const minutes = plural(
    Math.ceil((Date.parse(last_at) - Date.parse(first_at)) / 60_000),
    "minute",
  );
  switch (kind) {
    case "quick_doors":
      return {
        finding: `${results} doors in ${minutes}`,
        question: "Were these entered after the walk?",
      };
    case "quick_calls":
      return {
        finding: `${results} calls in ${minutes}`,
        question: "Were these entered after the calls?",
      };
    case "strong_run":
      return {
        finding: `${strong === results ? "All" : `${strong} of`} ${results} in a row were strong supporters`,
        question: "A friendly list, or is the scale unclear?",
      };
  }
}
