import { useState } from "react";
import type { Quiz } from "#domain/quizzes/quiz.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { QuestionStep } from "./question-step.tsx";
import { QuizResult } from "./quiz-result.tsx";
import { QuizReview } from "./quiz-review.tsx";
import { useArrival } from "./use-arrival.ts";
import { useQuizRun } from "./use-quiz-run.ts";

type RunProps = { quiz: Quiz; onRestart(): void; onClose(): void };

function Run({ quiz, onRestart, onClose }: RunProps) {
  const { answers, index, chosen, verdict, choose, saveAgain, error } = useQuizRun(quiz);
  const [isReviewing, setIsReviewing] = useState(false);
  const question = quiz.questions[index];

  const actions = !question && (
    <>
      <Button onClick={isReviewing ? onRestart : () => setIsReviewing(true)}>
        {isReviewing ? "Try Again" : "Review Answers"}
      </Button>
      <Button variant="primary" onClick={error ? saveAgain : onClose}>
        {error ? "Save Again" : "Return to Path"}
      </Button>
    </>
  );

  return (
    <Dialog
      title={quiz.quiz_title}
      description={quiz.description}
      onClose={onClose}
      actions={actions}
    >
      <WriteError error={error} />
      {question && (
        <QuestionStep
          key={index}
          {...{ question, index, chosen }}
          total={quiz.questions.length}
          onChoose={choose}
        />
      )}
      {!question && !isReviewing && <QuizResult {...{ quiz, answers, verdict }} />}
      {isReviewing && <QuizReview {...{ quiz, answers }} />}
    </Dialog>
  );
}

function Unavailable({ quiz, onClose }: { quiz: Quiz | undefined; onClose(): void }) {
  const { isAwaited, hasFailed } = useArrival();

  function words(): [title: string, description: string] {
    if (quiz) return [quiz.quiz_title, "No questions found for this quiz"];
    if (isAwaited) return ["Loading quiz...", "This phone is getting the campaign's quizzes."];
    if (hasFailed)
      return ["Failed to load quiz. Please try again.", "It is not on this phone yet."];
    return ["Quiz not found", "The campaign may have taken it down."];
  }

  const [title, description] = words();
  const actions = <Button onClick={onClose}>Return to Path</Button>;
  return <Dialog {...{ title, description, actions, onClose }} />;
}

type QuizDialogProps = { current: Quiz | undefined; onClose(): void };

export function QuizDialog({ current, onClose }: QuizDialogProps) {
  // A sync that edits or unpublishes the quiz must not change the questions under someone's thumb.
  const [begun, setBegun] = useState<Quiz | null>(null);
  const [restarts, setRestarts] = useState(0);
  if (!begun && current?.questions.length) setBegun(current);

  function restart() {
    setBegun(null);
    setRestarts(restarts + 1);
  }

  if (!begun) return <Unavailable quiz={current} onClose={onClose} />;
  return <Run key={restarts} quiz={begun} onRestart={restart} onClose={onClose} />;
}
