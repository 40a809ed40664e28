import { z } from "zod";
import { type Quiz, scoreOf } from "#domain/quizzes/quiz.ts";
import { create } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

/** The score is for this phone to show meanwhile. The server ignores it, and marks the answers. */
export const recordAttempt = defineMutation({
  name: "quiz.attempt",
  version: 1,
  action: "Quiz answers",
  input: z.object({
    id: z.guid(),
    quiz_id: z.guid(),
    edition: z.guid(),
    answers: z.array(z.string()).min(1),
    score: z.int(),
  }),
  apply: ({ id, quiz_id, score, answers }) => [
    create("attempts", { id, quiz_id, score, total_questions: answers.length }),
  ],
});

/** `answers` has one for each question, in order. */
export function attemptQuiz(id: string, quiz: Quiz, answers: string[]): Intent {
  return recordAttempt.intent(
    { id, quiz_id: quiz.id, edition: quiz.edition, answers, score: scoreOf(quiz, answers) },
    quiz.quiz_title,
  );
}
