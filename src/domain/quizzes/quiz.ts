import { z } from "zod";

export const questionSchema = z.object({
  id: z.string(),
  question_text: z.string(),
  options: z.array(z.string()).catch([]),
  correct_answer: z.string(),
  explanation: z.string(),
});

export type Question = z.infer<typeof questionSchema>;

/** A row of `phone.quizzes`: a published quiz, with its questions in order. */
export const quizSchema = z.object({
  id: z.string(),
  quiz_title: z.string(),
  description: z.string(),
  difficulty_level: z.string(),
  position: z.number(),
  /** Names these very questions, so that the server scores an attempt by them. */
  edition: z.string(),
  created_at: z.string(),
  questions: z.array(questionSchema),
});

export type Quiz = z.infer<typeof quizSchema>;

/** A row of `phone.attempts`: the owner's own. */
export const attemptSchema = z.object({
  id: z.string(),
  quiz_id: z.string(),
  score: z.number(),
  total_questions: z.number(),
});

export type Attempt = z.infer<typeof attemptSchema>;

export function isCorrect({ correct_answer }: Question, answer: string | undefined): boolean {
  return answer?.trim().toLowerCase() === correct_answer.trim().toLowerCase();
}

export function scoreOf({ questions }: Quiz, answers: string[]): number {
  return questions.filter((question, index) => isCorrect(question, answers[index])).length;
}

export const QUIZ_POINTS = 25;

const PASS_PERCENT = 70;

export function passMark(questions: number): number {
  return Math.ceil((questions * PASS_PERCENT) / 100);
}

export function isPass({
  score,
  total_questions,
}: Pick<Attempt, "score" | "total_questions">): boolean {
  return score >= passMark(total_questions);
}

/** By its share of right answers, since a quiz can gain or lose questions. */
export function bestAttempt(attempts: Attempt[], quizId: string): Attempt | undefined {
  return attempts
    .filter(({ quiz_id }) => quiz_id === quizId)
    .sort((a, b) => b.score / b.total_questions - a.score / a.total_questions)[0];
}

/** Only a quiz's first pass earns its points. */
export type Verdict = "earned" | "passed-again" | "failed-after-passing" | "failed";

export function verdictOn(quiz: Quiz, answers: string[], earlier: Attempt[]): Verdict {
  const hasPassed = earlier.some((attempt) => attempt.quiz_id === quiz.id && isPass(attempt));
  if (scoreOf(quiz, answers) >= passMark(answers.length))
    return hasPassed ? "passed-again" : "earned";
  return hasPassed ? "failed-after-passing" : "failed";
}
