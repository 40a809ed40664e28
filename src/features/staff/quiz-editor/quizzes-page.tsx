import { Plus } from "lucide-react";
import { Navigate, useNavigate, useParams } from "react-router-dom";
import { z } from "zod";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useQuizzes } from "./calls.ts";
import { QuizPage } from "./quiz-page.tsx";
import { QuizTable } from "./quiz-table.tsx";
import { QUIZZES_PATH } from "./quizzes-path.ts";
import { UnsavedQuizzes } from "./unsaved-quizzes.tsx";

function QuizList() {
  const query = useQuizzes();
  const navigate = useNavigate();
  const begin = () => navigate(`${QUIZZES_PATH}/${crypto.randomUUID()}?new`);
  return (
    <StaffPage
      title="Quizzes"
      about="Published quizzes reach every phone at its next sync, in this order."
      actions={
        <Button variant="primary" onClick={begin}>
          <Plus className="size-5" />
          New Quiz
        </Button>
      }
    >
      <UnsavedQuizzes />
      <Card>
        <Answer query={query} failure="Failed to load quizzes" empty="No quizzes yet.">
          {(quizzes) => <QuizTable quizzes={quizzes} />}
        </Answer>
      </Card>
    </StaffPage>
  );
}

/** The list, and under it one page for each quiz. */
export function QuizzesPage() {
  const id = useParams()["*"];
  if (!id) return <QuizList />;
  if (!z.guid().safeParse(id).success) return <Navigate to={QUIZZES_PATH} replace />;
  return <QuizPage key={id} id={id} />;
}
