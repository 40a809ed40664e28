import { useMemo } from "react";
import { draftKey } from "#domain/forms/drafts.ts";
import { newQuizForm, type QuizForm, toQuizForm } from "#domain/quizzes/quiz-form.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { type StoredQuiz, useStoredQuiz } from "./calls.ts";

/** `key` and `seen` are the `edit` and `seen` of `saveQuiz`. */
export type Editing = QuizForm & { key: string; seen?: string };

function begin(stored: StoredQuiz | undefined): Editing {
  const key = crypto.randomUUID();
  if (!stored) return { ...newQuizForm(), key };
  const questions = [...stored.quiz_questions].sort((a, b) => a.question_order - b.question_order);
  return { ...toQuizForm({ ...stored, questions }), key, seen: stored.revision };
}

export type QuizDraft = ReturnType<typeof useQuizDraft>;

/** The server's quiz until it is touched, and from then on a draft on this device. */
export function useQuizDraft(id: string) {
  const draft = useDraft<Editing>(draftKey("quiz", id));
  const { query, stored } = useStoredQuiz(id);
  const untouched = useMemo(() => begin(stored), [stored]);
  const form = draft.value ?? untouched;

  return {
    query,
    stored,
    form,
    isRead: draft.value !== undefined,
    isChanged: !!draft.value,
    /** A colleague has saved since this draft began. */
    isOvertaken: !!stored && ![form.key, form.seen].includes(stored.revision),
    change: (changes: Partial<Editing>) => draft.change({ ...form, ...changes }),
    discard: () => draft.change(null),
  };
}
