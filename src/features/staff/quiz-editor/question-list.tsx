import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { typedIn } from "#domain/forms/drafts.ts";
import {
  errorKey,
  MOST_QUESTIONS,
  newQuestion,
  type QuestionForm,
  type QuizErrors,
} from "#domain/quizzes/quiz-form.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { TextArea } from "#ui/field.tsx";
import { MoveButtons } from "#ui/move-buttons.tsx";
import { Notice } from "#ui/notice.tsx";
import { AnswerFields } from "./answer-fields.tsx";

type QuestionListProps = {
  questions: QuestionForm[];
  errors: QuizErrors;
  onChange(questions: QuestionForm[]): void;
};

export function QuestionList({ questions, errors, onChange }: QuestionListProps) {
  const [removing, setRemoving] = useState<QuestionForm | null>(null);

  function remove({ key }: QuestionForm) {
    onChange(questions.filter((question) => question.key !== key));
    setRemoving(null);
  }

  function card(question: QuestionForm, index: number) {
    const name = `Question ${index + 1}`;
    const change = (changes: Partial<QuestionForm>) =>
      onChange(questions.map((other) => (other === question ? { ...other, ...changes } : other)));
    return (
      <Card key={question.key}>
        <fieldset aria-label={name} className="grid min-w-0 grid-cols-1 gap-3">
          <div className="-my-2 -mr-2 flex items-center">
            <h2 className="flex-1 font-bold text-lg">{name}</h2>
            <MoveButtons name={name} item={question} among={questions} onOrder={onChange} />
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Remove ${name}`}
              onClick={() => (typedIn(question).length ? setRemoving(question) : remove(question))}
            >
              <Trash2 className="size-5" />
            </Button>
          </div>
          <TextArea
            label="Question"
            placeholder="What do you want to ask?"
            rows={2}
            className="*:[label]:sr-only"
            value={question.text}
            error={errors[errorKey(question)]}
            onChange={(text) => change({ text })}
          />
          <AnswerFields {...{ question, errors }} onChange={(answers) => change({ answers })} />
          <TextArea
            label="Explanation (optional)"
            rows={2}
            value={question.explanation}
            error={errors[errorKey(question, "explanation")]}
            onChange={(explanation) => change({ explanation })}
          />
        </fieldset>
      </Card>
    );
  }

  return (
    <>
      {questions.map(card)}
      {errors.questions && <Notice tone="alert">{errors.questions}</Notice>}
      {questions.length < MOST_QUESTIONS ? (
        <Button onClick={() => onChange([...questions, newQuestion()])}>
          <Plus className="size-5" />
          Add Question
        </Button>
      ) : (
        <Notice tone="plain">A quiz holds at most {MOST_QUESTIONS} questions.</Notice>
      )}
      {removing && (
        <ConfirmDialog
          title="Remove this question?"
          description="Its answers and explanation go with it."
          confirm="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}
