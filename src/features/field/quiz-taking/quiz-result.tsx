import { BookOpen, Trophy } from "lucide-react";
import { useEffect } from "react";
import { passMark, QUIZ_POINTS, type Quiz, scoreOf, type Verdict } from "#domain/quizzes/quiz.ts";
import { StepTitle } from "./step-title.tsx";

async function throwConfetti(): Promise<void> {
  const { default: confetti } = await import("canvas-confetti");
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.ariaHidden = "true";
  canvas.className = "pointer-events-none fixed inset-0 z-50 size-full";
  await confetti.create(canvas, { resize: true, disableForReducedMotion: true })({
    particleCount: 120,
    spread: 80,
    origin: { y: 0.7 },
  });
  canvas.remove();
}

function verdictWords(verdict: Verdict, total: number): string {
  return {
    earned: `You've earned +${QUIZ_POINTS} Impact Score!`,
    "passed-again": "You passed again. This quiz's points are already yours.",
    "failed-after-passing": "You passed this quiz before, and its points are still yours.",
    failed: `Get ${passMark(total)} of ${total} right to pass. You can try as often as you like.`,
  }[verdict];
}

type QuizResultProps = { quiz: Quiz; answers: string[]; verdict: Verdict | null };

export function QuizResult({ quiz, answers, verdict }: QuizResultProps) {
  const hasPassed = verdict === "earned" || verdict === "passed-again";
  const Icon = hasPassed ? Trophy : BookOpen;

  useEffect(() => {
    if (hasPassed) throwConfetti().catch(console.error);
  }, [hasPassed]);

  return (
    <div className="flex flex-col items-center gap-2 py-4 text-center">
      <span className={`rounded-full p-5 ${hasPassed ? "bg-accent text-on-accent" : "bg-sunken"}`}>
        <Icon className="size-10" />
      </span>
      <StepTitle>Quiz Complete!</StepTitle>
      <p className="text-lg">
        You answered {scoreOf(quiz, answers)}/{answers.length} correctly.
      </p>
      <p
        role="status"
        className={verdict === "earned" ? "font-bold text-good text-lg" : "text-muted"}
      >
        {verdict && verdictWords(verdict, answers.length)}
      </p>
    </div>
  );
}
