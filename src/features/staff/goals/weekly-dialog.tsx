import { formatNearDay } from "#domain/formats/dates.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { checkGoals } from "#domain/report/goal-forms.ts";
import { goalsOfWeek, type Weekly } from "#domain/report/goals.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { saveWeeklyGoals } from "./calls.ts";
import { SaveProblem } from "./save-problem.tsx";
import { useGoalsForm } from "./use-goals-form.ts";

type WeeklyDialogProps = {
  /** None for the campaign. */
  organizerId: string | undefined;
  name: string;
  weekly: Weekly;
  monday: string;
  onClose(): void;
};

export function WeeklyDialog({ organizerId, name, weekly, monday, onClose }: WeeklyDialogProps) {
  const toast = useToast();
  const stored = goalsOfWeek(weekly, monday);
  const form = useGoalsForm({
    key: draftKey("goals", `${organizerId ?? "campaign"}/${monday}`),
    stored,
    check: checkGoals,
    save: (goals, seen) =>
      saveWeeklyGoals({ organizer_id: organizerId, from_week: monday }, goals, seen),
    onSaved() {
      toast({ title: "The weekly goals are saved" });
      onClose();
    },
  });
  const reach = weekly.some(({ from_week }) => from_week > monday)
    ? "only, since next week has goals of its own"
    : "and those after it";

  return (
    <Dialog
      title={`${name}’s weekly goals`}
      description={`For the week of ${formatNearDay(monday)} ${reach}. Leave one empty to have no goal for it.`}
      onClose={onClose}
      onSubmit={form.submit}
      actions={
        <>
          <div className="w-full empty:hidden">
            <SaveProblem
              form={form}
              stored={stored}
              labelOf={(measure) => MEASURE_WORDS[measure as Measure].label}
            />
          </div>
          <Button
            onClick={() => {
              form.discard();
              onClose();
            }}
          >
            Cancel
          </Button>
          <Button
            type="submit"
            variant="primary"
            disabled={form.isBusy || form.overtaken.length > 0}
          >
            Save the goals
          </Button>
        </>
      }
    >
      <fieldset disabled={form.isBusy} className="grid grid-cols-2 items-start gap-3">
        {MEASURES.map((measure) => (
          <TextField
            key={measure}
            label={MEASURE_WORDS[measure].label}
            inputMode="numeric"
            autoComplete="off"
            error={form.errors[measure]}
            value={form.typed[measure] ?? ""}
            onChange={(goal) => form.change({ ...form.typed, [measure]: goal })}
          />
        ))}
      </fieldset>
    </Dialog>
  );
}
