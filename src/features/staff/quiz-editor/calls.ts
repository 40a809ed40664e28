import type { UseQueryResult } from "@tanstack/react-query";
import { useMemo } from "react";
import { z } from "zod";
import type { Call, RowFrom } from "#backend/calls.ts";
import { questionSchema } from "#domain/quizzes/quiz.ts";
import type { QuizContent } from "#domain/quizzes/quiz-form.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const QUIZZES = "quizzes";

export type ListedQuiz = RowFrom<"list_quizzes">;

const storedQuizSchema = z.object({
  quiz_title: z.string(),
  description: z.string(),
  difficulty_level: z.string(),
  is_active: z.boolean(),
  revision: z.string(),
  quiz_questions: z.array(questionSchema.extend({ question_order: z.number() })),
});

export type StoredQuiz = z.infer<typeof storedQuizSchema>;

export function useQuizzes(): UseQueryResult<ListedQuiz[]> {
  return useServerQuery([QUIZZES], (client) => client.rpc("list_quizzes"));
}

/** `stored` is undefined until it has come, and for a quiz that was never saved. */
export function useStoredQuiz(id: string): {
  query: UseQueryResult;
  stored: StoredQuiz | undefined;
} {
  const query = useServerQuery([QUIZZES, id], (client) =>
    client
      .from("quizzes")
      .select("quiz_title, description, difficulty_level, is_active, revision, quiz_questions(*)")
      .eq("id", id)
      .retry(false),
  );
  const stored = useMemo(() => z.optional(storedQuizSchema).parse(query.data?.[0]), [query.data]);
  return { query, stored };
}

/** `edit` becomes the quiz's revision, and `seen` is the revision that the editing began from. */
type Saving = { content: QuizContent; edit: string; seen?: string; publish: boolean };

export function saveQuiz(id: string, saving: Saving): Call<unknown> {
  return (client) => client.rpc("save_quiz", { quiz: id, ...saving });
}

export function setQuizPublished(id: string, isPublished: boolean): Call<unknown> {
  return (client) => client.rpc("set_quiz_published", { quiz: id, is_published: isPublished });
}

export function orderQuizzes(ids: string[]): Call<unknown> {
  return (client) => client.rpc("order_quizzes", { ids });
}

export function deleteQuiz(id: string): Call<unknown> {
  return (client) => client.rpc("delete_quiz", { quiz: id });
}
