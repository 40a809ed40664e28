import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import {
  MOST_QUESTIONS,
  newQuestion,
  type QuestionForm,
  type ScriptErrors,
} from "#domain/doors/script-form.ts";
import { typedIn } from "#domain/forms/drafts.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { TextArea } from "#ui/field.tsx";
import { MoveButtons } from "#ui/move-buttons.tsx";
import { Notice } from "#ui/notice.tsx";

type QuestionFieldsProps = {
  questions: QuestionForm[];
  errors: ScriptErrors;
  onChange(questions: QuestionForm[]): void;
};

export function QuestionFields({ questions, errors, onChange }: QuestionFieldsProps) {
  const [doomed, setDoomed] = useState<string | null>(null);

  function remove(key: string) {
    setDoomed(null);
    onChange(questions.filter((question) => question.key !== key));
  }

  function fields(question: QuestionForm, index: number) {
    const { key, text, choices } = question;
    const name = `Question ${index + 1}`;
    const reword = (part: "text" | "choices") => (typed: string) =>
      onChange(questions.map((each) => (each.key === key ? { ...each, [part]: typed } : each)));
    return (
      <fieldset key={key} aria-label={name} className="min-w-0 border-line border-t pt-1">
        <div className="-mr-2 flex items-center">
          <h3 className="flex-1 font-bold">{name}</h3>
          <MoveButtons name={name} item={question} among={questions} onOrder={onChange} />
          <Button
            aria-label={`Remove ${name}`}
            size="icon"
            variant="quiet"
            onClick={() => (typedIn(question).length > 0 ? setDoomed : remove)(key)}
          >
            <Trash2 className="size-5" />
          </Button>
        </div>
        <TextArea
          label="Question"
          className="mb-3 *:[label]:sr-only"
          placeholder="What should volunteers ask?"
          rows={2}
          value={text}
          error={errors[`${key} text`]}
          onChange={reword("text")}
        />
        <TextArea
          label="Choices, one on each line"
          rows={Math.min(Math.max(choices.split("\n").length, 3), 11)}
          value={choices}
          error={errors[`${key} choices`]}
          onChange={reword("choices")}
        />
      </fieldset>
    );
  }

  return (
    <>
      {questions.map(fields)}
      {questions.length >= MOST_QUESTIONS ? (
        <Notice tone="plain">A script holds at most {MOST_QUESTIONS} questions.</Notice>
      ) : (
        <Button onClick={() => onChange([...questions, newQuestion()])}>
          <Plus className="size-5" />
          Add Question
        </Button>
      )}
      {doomed && (
        <ConfirmDialog
          title="Remove this question?"
          description="Answers that were given stay with the earlier versions."
          confirm="Remove"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}
