import { z } from "zod";
import type { Client } from "#backend/calls.ts";
import { questionSchema } from "#domain/quizzes/quiz.ts";
import type { RowFrom } from "#widgets/figures/calls.ts";

/** The first part of the key of every query here. */
export const QUIZZES = "quizzes";

export const QUIZZES_PATH = "/admin/news/quizzes";

export type ListedQuiz = RowFrom<"list_quizzes">;

export const storedQuizSchema = z.object({
  quiz_title: z.string(),
  description: z.string(),
  difficulty_level: z.string(),
  is_active: z.boolean(),
  revision: z.string(),
  quiz_questions: z.array(questionSchema.extend({ question_order: z.number() })),
});

export type StoredQuiz = z.infer<typeof storedQuizSchema>;

/** One row, or none. */
export function storedQuiz(client: Client, id: string) {
  return client
    .from("quizzes")
    .select("quiz_title, description, difficulty_level, is_active, revision, quiz_questions(*)")
    .eq("id", id)
    .retry(false);
}
