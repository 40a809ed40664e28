import { Check, X } from "lucide-react";
import { isCorrect, type Question } from "#domain/quizzes/quiz.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { TONES } from "#ui/tone.ts";
import { StepTitle } from "./step-title.tsx";

type QuestionStepProps = {
  question: Question;
  index: number;
  total: number;
  chosen: string | undefined;
  onChoose(answer: string): void;
};

export function QuestionStep({ question, index, total, chosen, onChoose }: QuestionStepProps) {
  const isAnswered = chosen !== undefined;
  const isRight = isCorrect(question, chosen);

  function option(text: string) {
    const showsRight = isAnswered && isCorrect(question, text);
    const showsWrong = text === chosen && !isRight;
    const look = showsRight ? TONES.good : showsWrong ? TONES.alert : "border-edge hover:bg-sunken";
    return (
      <button
        key={text}
        type="button"
        aria-disabled={isAnswered}
        onClick={() => onChoose(text)}
        className={`flex min-h-14 touch-manipulation items-center justify-between gap-2 rounded-control
          border-2 px-4 py-2 text-left font-bold ${look}`}
      >
        {text}
        <span className="size-6 shrink-0">
          {showsRight && <Check />}
          {showsWrong && <X />}
        </span>
      </button>
    );
  }

  return (
    <>
      <div className="flex justify-between gap-3">
        <p className="text-muted">
          Question {index + 1} of {total}
        </p>
        <p role="status" className={`font-bold ${isRight ? "text-good" : "text-alert"}`}>
          {isAnswered && (isRight ? "Correct" : "Incorrect")}
        </p>
      </div>
      <ProgressBar label="Quiz progress" percent={((index + Number(isAnswered)) / total) * 100} />
      <StepTitle>{question.question_text}</StepTitle>
      {[...new Set(question.options)].map(option)}
      {question.options.length === 0 && (
        <Notice tone="waiting" action={<Button onClick={() => onChoose("")}>Skip</Button>}>
          Question not found
        </Notice>
      )}
    </>
  );
}
