import { Plus, X } from "lucide-react";
import { useId } from "react";
import {
  type AnswerForm,
  errorKey,
  FEWEST_ANSWERS,
  MOST_ANSWERS,
  newAnswer,
  type QuestionForm,
  type QuizErrors,
} from "#domain/quizzes/quiz-form.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";

type AnswerFieldsProps = {
  question: QuestionForm;
  errors: QuizErrors;
  onChange(answers: AnswerForm[]): void;
};

export function AnswerFields({ question, errors, onChange }: AnswerFieldsProps) {
  const { answers } = question;
  const id = useId();
  const unmarked = errors[errorKey(question, "correct")];
  const mark = (chosen: AnswerForm) =>
    onChange(answers.map((answer) => ({ ...answer, isCorrect: answer === chosen })));
  const reword = (changed: AnswerForm, text: string) =>
    onChange(answers.map((answer) => (answer === changed ? { ...answer, text } : answer)));

  return (
    <div
      role="radiogroup"
      aria-labelledby={`${id}-label`}
      aria-invalid={!!unmarked}
      aria-describedby={unmarked && `${id}-error`}
      tabIndex={-1}
      className="grid grid-cols-1 gap-2 outline-none"
    >
      <p id={`${id}-label`}>
        <strong>Answers</strong> <span className="text-muted">(mark the correct one)</span>
      </p>
      {answers.map((answer, index) => (
        <div key={answer.key} className="flex items-start gap-1">
          <label className="-ml-2.5 grid size-target shrink-0 cursor-pointer place-items-center">
            <input
              type="radio"
              name={id}
              aria-label={`Answer ${index + 1} is correct`}
              checked={answer.isCorrect}
              onChange={() => mark(answer)}
              className="size-7 cursor-pointer accent-action"
            />
          </label>
          <TextField
            label={`Answer ${index + 1}`}
            className="min-w-0 flex-1 *:[label]:sr-only"
            placeholder={`Answer ${index + 1}`}
            value={answer.text}
            error={errors[errorKey(answer)]}
            onChange={(text) => reword(answer, text)}
          />
          {answers.length > FEWEST_ANSWERS && (
            <Button
              variant="quiet"
              size="icon"
              className="-mr-2"
              aria-label={`Remove answer ${index + 1}`}
              onClick={onSingleClick(() => onChange(answers.filter((other) => other !== answer)))}
            >
              <X className="size-5" />
            </Button>
          )}
        </div>
      ))}
      {unmarked && (
        <div id={`${id}-error`}>
          <Notice tone="alert">{unmarked}</Notice>
        </div>
      )}
      {answers.length < MOST_ANSWERS && (
        <Button
          variant="quiet"
          className="-ml-3 justify-self-start"
          onClick={() => onChange([...answers, newAnswer()])}
        >
          <Plus className="size-5" />
          Add Answer
        </Button>
      )}
    </div>
  );
}
