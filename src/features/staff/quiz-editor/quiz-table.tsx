import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import type { Call } from "#backend/calls.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { DIFFICULTIES } from "#domain/quizzes/quiz-form.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { MoveButtons } from "#ui/move-buttons.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { deleteQuiz, type ListedQuiz, orderQuizzes, QUIZZES, setQuizPublished } from "./calls.ts";
import { QUIZZES_PATH } from "./quizzes-path.ts";

function Title({ quiz }: { quiz: ListedQuiz }) {
  const link = (
    <Link
      to={`${QUIZZES_PATH}/${quiz.id}`}
      className="underline decoration-edge underline-offset-4"
    >
      {quiz.quiz_title}
    </Link>
  );
  return (
    <Named name={link}>
      {DIFFICULTIES[quiz.difficulty_level]} · {plural(quiz.questions, "question")}
      {quiz.fault && <span className="block text-waiting">Unfinished. {quiz.fault}</span>}
    </Named>
  );
}

function Status({ quiz }: { quiz: ListedQuiz }) {
  if (quiz.is_active) return <Badge tone="good">Published</Badge>;
  return <Badge>{quiz.was_published ? "Withdrawn" : "Draft"}</Badge>;
}

const COLUMNS: Column<ListedQuiz>[] = [
  { header: "Quiz", cell: (quiz) => <Title quiz={quiz} /> },
  { header: "Status", cell: (quiz) => <Status quiz={quiz} /> },
  { header: "Taken by", kind: "figure", cell: ({ taken_by }) => formatCount(taken_by) },
];

export function QuizTable({ quizzes }: { quizzes: ListedQuiz[] }) {
  const [deleting, setDeleting] = useState<ListedQuiz | null>(null);
  const action = useServerAction(QUIZZES);
  const toast = useToast();

  function act(call: Call<unknown>, failed: string, done?: string) {
    action.mutateAsync(call).then(
      () => done && toast({ title: done }),
      ({ message }: Error) => toast({ title: failed, description: message, tone: "alert" }),
    );
  }

  function reorder(ordered: ListedQuiz[]) {
    const ids = ordered.map(({ id }) => id);
    act(orderQuizzes(ids), "Failed to move quiz");
  }

  function turn({ id, is_active }: ListedQuiz) {
    act(
      setQuizPublished(id, !is_active),
      is_active ? "Failed to withdraw quiz" : "Failed to publish quiz",
      is_active ? "Quiz Withdrawn" : "Quiz Published",
    );
  }

  function remove({ id }: ListedQuiz) {
    setDeleting(null);
    act(deleteQuiz(id), "Failed to delete quiz", "Quiz Deleted");
  }

  function controls(quiz: ListedQuiz) {
    const name = quiz.quiz_title;
    const verb = quiz.is_active ? "Withdraw" : "Publish";
    return (
      <div className="flex items-center gap-1 max-md:mt-1 md:justify-end">
        {!quiz.was_published && (
          <Button
            variant="quiet"
            size="icon"
            className="max-md:order-last"
            aria-label={`Delete ${name}`}
            onClick={() => setDeleting(quiz)}
          >
            <Trash2 className="size-5" />
          </Button>
        )}
        <Button
          className="w-28 shrink-0"
          aria-label={`${verb} ${name}`}
          aria-disabled={action.isPending}
          onClick={onSingleClick(() => action.isPending || turn(quiz))}
        >
          {verb}
        </Button>
        <MoveButtons
          name={name}
          item={quiz}
          among={quizzes}
          isLocked={action.isPending}
          onOrder={reorder}
        />
      </div>
    );
  }

  return (
    <>
      <Table
        label="Quizzes"
        columns={[...COLUMNS, { header: "Actions", kind: "controls", cell: controls }]}
        rows={quizzes}
        keyOf={({ id }) => id}
      />
      {deleting && (
        <ConfirmDialog
          title="Delete this draft?"
          description={`“${deleting.quiz_title}” and its questions will be gone for good.`}
          confirm="Delete"
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
