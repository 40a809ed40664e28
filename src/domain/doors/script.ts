import { z } from "zod";

const questionSchema = z.object({ text: z.string(), choices: z.array(z.string()) });

export type Question = z.infer<typeof questionSchema>;

/** A row of `phone.scripts`: one version of what is said at a door. */
export const scriptSchema = z.object({
  id: z.string(),
  version: z.number(),
  opening: z.string(),
  questions: z.array(questionSchema),
  /** Of each earlier version, by its id. */
  earlier_questions: z.record(z.string(), z.array(questionSchema)).optional(),
});

export type Script = z.infer<typeof scriptSchema>;

/** Undefined for a version that the phone does not know. */
export function questionsOf(id: string | null, latest: Script | null): Question[] | undefined {
  return id === latest?.id ? latest.questions : latest?.earlier_questions?.[id ?? ""];
}
