import { Link } from "react-router-dom";
import { readDraftKey } from "#domain/forms/drafts.ts";
import { listDrafts } from "#store/drafts.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { QUIZZES_PATH } from "./quizzes-path.ts";
import type { Editing } from "./use-quiz-draft.ts";

export function UnsavedQuizzes() {
  return usePhoneQuery(listDrafts)?.map(([key, draft]) => {
    const { form, about } = readDraftKey(key);
    if (form !== "quiz") return null;
    const { quiz_title, seen } = draft as Editing;
    const resume = (
      <Button variant="quiet" asChild>
        <Link to={`${QUIZZES_PATH}/${about}${seen ? "" : "?new"}`}>Continue</Link>
      </Button>
    );
    return (
      <Notice key={key} tone="waiting" action={resume}>
        <strong>{quiz_title.trim() || "An untitled quiz"}</strong> has unsaved changes on this
        device.
      </Notice>
    );
  });
}
