import { GraduationCap, WifiOff } from "lucide-react";
import { useSearchParams } from "react-router-dom";
import { quizPathTitle } from "#campaign/quiz-wording.ts";
import { bestAttempt, QUIZ_POINTS } from "#domain/quizzes/quiz.ts";
import { listQuizzes } from "#store/quiz-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { QuizBubble } from "./quiz-bubble.tsx";
import { QuizDialog } from "./quiz-dialog.tsx";
import { useArrival } from "./use-arrival.ts";

function NoQuizzes() {
  const { syncNow } = useWorkspace();
  const { isAwaited, hasFailed } = useArrival();
  if (isAwaited) return <Loading label="Loading quizzes..." />;
  return hasFailed ? (
    <EmptyState
      icon={WifiOff}
      title="Failed to load quizzes. Please try again."
      action={<Button onClick={syncNow}>Try again</Button>}
    >
      Once they are on this phone, they work with no signal.
    </EmptyState>
  ) : (
    <EmptyState icon={GraduationCap} title="No quizzes yet">
      They appear here when the campaign publishes them.
    </EmptyState>
  );
}

/** `?quiz=ID` opens one, so that a quiz can be linked to. */
export function QuizPath() {
  const quizzes = usePhoneQuery(listQuizzes);
  const attempts = usePhoneQuery((db) => db.attempts.toArray());
  const [parameters, setParameters] = useSearchParams();
  const openId = parameters.get("quiz");
  const open = (quiz?: string) => setParameters(quiz ? { quiz } : {}, { replace: true });
  if (!quizzes || !attempts) return <Loading label="Loading quizzes..." />;

  return (
    <Card>
      <h2 className="text-balance text-center font-display font-semibold text-2xl">
        {quizPathTitle}
      </h2>
      <p className="mt-1 text-balance text-center text-muted">
        The first time you pass a quiz, it adds {QUIZ_POINTS} to your Impact Score.
      </p>
      {quizzes.length === 0 ? (
        <NoQuizzes />
      ) : (
        <ol aria-label="Quizzes" className="mx-auto mt-6 max-w-xl">
          {quizzes.map((quiz, index) => (
            <QuizBubble
              key={quiz.id}
              quiz={quiz}
              index={index}
              isLast={index === quizzes.length - 1}
              best={bestAttempt(attempts, quiz.id)}
              onOpen={() => open(quiz.id)}
            />
          ))}
        </ol>
      )}
      {openId && (
        <QuizDialog
          key={openId}
          current={quizzes.find(({ id }) => id === openId)}
          onClose={() => open()}
        />
      )}
    </Card>
  );
}
