import type { Script } from "#domain/doors/script.ts";
import { FOLLOW_UP_LABELS, type FollowUp, SUPPORT_LABELS } from "#domain/doors/visit.ts";
import type { VisitForm } from "#domain/doors/visit-form.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceChips } from "./choice-chips.tsx";

const SUPPORT_CHOICES = Object.entries(SUPPORT_LABELS).map(([level, words]) => ({
  value: Number(level),
  name: `${level}: ${words}`,
  face: (
    <>
      <span className="block text-xl leading-[1.5rem]">{level}</span>{" "}
      <span className="block text-xs leading-[0.875rem] tracking-tight wrap-normal">{words}</span>
    </>
  ),
}));

type CanvassFieldsProps = {
  script: Script | null;
  form: VisitForm;
  onChange(changes: Partial<VisitForm>): void;
};

/** What is asked of someone who stops to talk. None of it is required. */
export function CanvassFields({ script, form, onChange }: CanvassFieldsProps) {
  const questions = script?.questions ?? [];

  function answer(asked: number, choice: number | null) {
    const answers = questions.map((_, at) => (at === asked ? choice : (form.answers[at] ?? null)));
    onChange({ answers });
  }

  function follow(followUp: FollowUp, isWanted: boolean) {
    const others = form.follow_ups.filter((other) => other !== followUp);
    onChange({ follow_ups: isWanted ? [...others, followUp] : others });
  }

  return (
    <>
      {script?.opening && (
        <p className="whitespace-pre-line rounded-control bg-sunken p-3 leading-snug">
          {script.opening}
        </p>
      )}
      <ChoiceChips
        label="Support"
        className="grid-cols-5 gap-1! *:grid *:content-start *:px-0 large-text:grid-cols-2"
        choices={SUPPORT_CHOICES}
        value={form.support}
        onChange={(support) => onChange({ support })}
      />
      {questions.map(({ text, choices }, asked) => (
        <ChoiceChips
          key={asked}
          label={text}
          className="grid-cols-2 large-text:grid-cols-1"
          choices={choices.map((name, value) => ({ name, value }))}
          value={form.answers[asked] ?? null}
          onChange={(choice) => answer(asked, choice)}
        />
      ))}
      <div className="-mb-3">
        {(Object.keys(FOLLOW_UP_LABELS) as FollowUp[]).map((followUp) => (
          <Checkbox
            key={followUp}
            label={FOLLOW_UP_LABELS[followUp]}
            checked={form.follow_ups.includes(followUp)}
            onChange={(isWanted) => follow(followUp, isWanted)}
          />
        ))}
      </div>
    </>
  );
}
