import { Check, X } from "lucide-react";
import { isCorrect, type Quiz } from "#domain/quizzes/quiz.ts";
import { Badge } from "#ui/badge.tsx";
import { StepTitle } from "./step-title.tsx";

export function QuizReview({ quiz, answers }: { quiz: Quiz; answers: string[] }) {
  return (
    <>
      <StepTitle>Your answers</StepTitle>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has nothing else here to scroll by */}
      <ol tabIndex={0} aria-label="Your answers" className="divide-y divide-line">
        {quiz.questions.map((question, index) => {
          const isRight = isCorrect(question, answers[index]);
          return (
            <li key={question.id} className="grid justify-items-start gap-1 py-3 first:pt-0">
              <p className="font-bold">
                {index + 1}. {question.question_text}
              </p>
              <Badge tone={isRight ? "good" : "alert"} icon={isRight ? Check : X}>
                {isRight ? "Correct" : "Incorrect"}
              </Badge>
              <p>You answered: {answers[index] || "nothing"}</p>
              {!isRight && <p className="font-bold">Correct answer: {question.correct_answer}</p>}
              <p className="text-muted">{question.explanation}</p>
            </li>
          );
        })}
      </ol>
    </>
  );
}
