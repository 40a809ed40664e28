import { formatCount } from "#domain/formats/text.ts";
import type { Numbers } from "#domain/report/goal-forms.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import type { GoalsForm } from "./use-goals-form.ts";

const NAMED = 6;

type SaveProblemProps = { form: GoalsForm; stored: Numbers; labelOf(name: string): string };

export function SaveProblem({ form, stored, labelOf }: SaveProblemProps) {
  const { overtaken } = form;
  if (overtaken.length === 0) return <WriteError title="Not saved" error={form.error} />;

  const theirs = overtaken.slice(0, NAMED).map((name) => {
    const goal = stored[name];
    return `${labelOf(name)}: ${goal === undefined ? "none" : formatCount(goal)}`;
  });
  if (overtaken.length > NAMED) theirs.push(`and ${overtaken.length - NAMED} more`);
  return (
    <OvertakenNotice onSettle={form.settle}>
      <strong>Someone has saved other goals since you began.</strong> {theirs.join("; ")}. Keep Mine
      puts your changes over theirs, for you to check and save.
    </OvertakenNotice>
  );
}
