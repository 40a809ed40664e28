import type { Quiz } from "#domain/quizzes/quiz.ts";
import type { PhoneDatabase } from "./database.ts";

/** In the order of the path. */
export async function listQuizzes(db: PhoneDatabase): Promise<Quiz[]> {
  return (await db.quizzes.toArray()).sort(
    (a, b) => a.position - b.position || a.created_at.localeCompare(b.created_at),
  );
}
