import { useEffect, useState } from "react";
import { attemptQuiz } from "#domain/mutations/attempt-quiz.ts";
import { type Quiz, type Verdict, verdictOn } from "#domain/quizzes/quiz.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

const FEEDBACK_MS = 1000;

/** One go at a quiz. It is saved with the last answer, and has a verdict only once it is on disk. */
export function useQuizRun(quiz: Quiz) {
  const { db, outbox } = useWorkspace();
  const [answers, setAnswers] = useState<string[]>([]);
  const [index, setIndex] = useState(0);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const write = useWrite();
  const chosen: string | undefined = answers[index];

  useEffect(() => {
    if (chosen === undefined) return;
    const timer = setTimeout(() => setIndex(index + 1), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [chosen, index]);

  function save(all: string[]) {
    return write.run(async () => {
      const earlier = await db.attempts.toArray();
      await outbox.record([attemptQuiz(crypto.randomUUID(), quiz, all)]);
      setVerdict(verdictOn(quiz, all, earlier));
    });
  }

  function choose(answer: string) {
    if (chosen !== undefined) return;
    const all = [...answers, answer];
    setAnswers(all);
    if (all.length === quiz.questions.length) void save(all);
  }

  return {
    answers,
    index,
    chosen,
    verdict,
    choose,
    saveAgain: () => save(answers),
    error: write.error,
  };
}
