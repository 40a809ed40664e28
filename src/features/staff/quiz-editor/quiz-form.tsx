import { useRef, useState } from "react";
import { useNavigate } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import { passMark } from "#domain/quizzes/quiz.ts";
import { checkQuiz, DIFFICULTIES } from "#domain/quizzes/quiz-form.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { TextArea, TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { QUIZZES, saveQuiz } from "./calls.ts";
import { QuestionList } from "./question-list.tsx";
import { QUIZZES_PATH } from "./quizzes-path.ts";
import type { QuizDraft } from "./use-quiz-draft.ts";

function Overtaken({ draft, onSettle }: { draft: QuizDraft; onSettle(): void }) {
  function settle(isMineKept: boolean) {
    if (isMineKept) draft.change({ seen: draft.stored?.revision });
    else draft.discard();
    onSettle();
  }

  return (
    <OvertakenNotice onSettle={settle}>
      <strong>Someone else has saved this quiz since you began.</strong> Keep your version to save
      it over theirs.
    </OvertakenNotice>
  );
}

export function QuizForm({ id, draft }: { id: string; draft: QuizDraft }) {
  const { form, change } = draft;
  const isPublished = draft.stored?.is_active ?? false;
  const total = form.questions.length;
  const asDraft = useCheckedForm(checkQuiz(form, false));
  const forPhones = useCheckedForm(checkQuiz(form, true));
  const errors = { ...forPhones.errors, ...asDraft.errors };
  const fields = useRef<HTMLFieldSetElement>(null);
  const [isAsking, setIsAsking] = useState(false);
  const action = useServerAction(QUIZZES);
  const navigate = useNavigate();
  const toast = useToast();

  function leave() {
    draft.discard();
    void navigate(QUIZZES_PATH);
  }

  function save(publish: boolean) {
    const content =
      fields.current && (publish || isPublished ? forPhones : asDraft).submit(fields.current);
    if (!content) return;
    action.mutate(saveQuiz(id, { content, edit: form.key, seen: form.seen, publish }), {
      onSuccess() {
        toast({ title: publish ? "Quiz Published" : "Quiz Saved" });
        leave();
      },
    });
  }

  return (
    <fieldset ref={fields} disabled={action.isPending} className="grid min-w-0 grid-cols-1 gap-4">
      <Card className="grid grid-cols-1 gap-3 md:grid-cols-[1fr_12rem]">
        <TextField
          label="Title"
          value={form.quiz_title}
          error={errors.quiz_title}
          onChange={(quiz_title) => change({ quiz_title })}
        />
        <ChoiceField
          label="Difficulty"
          choices={DIFFICULTIES}
          value={form.difficulty_level}
          onChange={(difficulty_level) => change({ difficulty_level })}
        />
        <TextArea
          label="Description (optional)"
          rows={2}
          className="col-span-full"
          value={form.description}
          error={errors.description}
          onChange={(description) => change({ description })}
        />
      </Card>
      <QuestionList
        questions={form.questions}
        errors={errors}
        onChange={(questions) => change({ questions })}
      />
      {draft.isOvertaken ? (
        <Overtaken draft={draft} onSettle={action.reset} />
      ) : (
        <WriteError title="Failed to save quiz" error={action.error?.message ?? null} />
      )}
      <div className="flex flex-wrap items-center gap-2 max-md:*:grow">
        <p className="text-muted max-md:w-full md:flex-1">
          {total > 0 && `A pass takes ${passMark(total)} of ${plural(total, "question")}.`}
        </p>
        <Button onClick={() => (draft.isChanged ? setIsAsking(true) : leave())}>Cancel</Button>
        {!isPublished && <Button onClick={() => save(false)}>Save Draft</Button>}
        <Button variant="primary" onClick={() => save(!isPublished)}>
          {isPublished ? "Save" : "Save and Publish"}
        </Button>
      </div>
      {isAsking && (
        <ConfirmDialog
          title="Discard your changes?"
          description="They have not been saved."
          confirm="Discard"
          onConfirm={leave}
          onClose={() => setIsAsking(false)}
        />
      )}
    </fieldset>
  );
}
