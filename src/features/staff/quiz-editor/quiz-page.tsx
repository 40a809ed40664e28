import { Link, useSearchParams } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { QuizForm } from "./quiz-form.tsx";
import { QUIZZES_PATH } from "./quizzes-path.ts";
import { useQuizDraft } from "./use-quiz-draft.ts";

/** A quiz has its id from the first keystroke, so that saving it twice stores it once. */
export function QuizPage({ id }: { id: string }) {
  const draft = useQuizDraft(id);
  const isNew = useSearchParams()[0].has("new");
  if (!draft.isRead) return null;

  const back = (
    <Button asChild>
      <Link to={QUIZZES_PATH}>All Quizzes</Link>
    </Button>
  );
  const about = draft.stored?.is_active
    ? "It is published: phones get your changes once you save."
    : "Only staff see it until it is published.";

  return (
    <StaffPage
      title={isNew && !draft.stored ? "New Quiz" : "Edit Quiz"}
      about={`${about} What you type is kept on this device meanwhile.`}
      actions={back}
    >
      {isNew || draft.isChanged || draft.stored ? (
        <QuizForm id={id} draft={draft} />
      ) : (
        <Answer query={draft.query} failure="Failed to load quiz">
          {() => <Notice tone="plain">Quiz not found. It may have been deleted.</Notice>}
        </Answer>
      )}
    </StaffPage>
  );
}
