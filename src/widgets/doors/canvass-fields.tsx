import { FOLLOW_UP_LABELS, type FollowUp } from "#domain/doors/visit.ts";
import type { VisitEntry, VisitForm } from "#domain/doors/visit-form.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceChips } from "./choice-chips.tsx";
import { SupportChips } from "./support-chips.tsx";

type CanvassFieldsProps = VisitEntry & { onChange(changes: Partial<VisitForm>): void };

/** What is asked of someone who stops to talk. None of it is required. */
export function CanvassFields({ seen, form, onChange }: CanvassFieldsProps) {
  const { script, formerAnswers = [] } = seen;
  const questions = script?.questions ?? [];

  function answer(asked: number, choice: number | null) {
    const answers = questions.map((_, at) => (at === asked ? choice : (form.answers[at] ?? null)));
    onChange({ answers });
  }

  function follow(followUp: FollowUp, isWanted: boolean) {
    const others = form.follow_ups.filter((other) => other !== followUp);
    onChange({ follow_ups: isWanted ? [...others, followUp].sort() : others });
  }

  return (
    <>
      {script?.opening && (
        <p className="whitespace-pre-line rounded-control bg-sunken p-3 leading-snug">
          {script.opening}
        </p>
      )}
      <SupportChips
        label="Support"
        value={form.support}
        onChange={(support) => onChange({ support })}
      />
      {questions.map(({ text, choices }, asked) => (
        <ChoiceChips
          key={asked}
          label={text}
          className="*:basis-2/5 large-text:*:basis-full"
          choices={choices.map((name, value) => ({ name, value }))}
          value={form.answers[asked] ?? null}
          onChange={(choice) => answer(asked, choice)}
        />
      ))}
      {formerAnswers.length > 0 && (
        <div className="rounded-control bg-sunken p-3 leading-snug">
          <p className="font-bold">Saved before the script changed</p>
          {formerAnswers.map(([question, choice], place) => (
            <p key={place}>
              {question} <strong>{choice}</strong>
            </p>
          ))}
        </div>
      )}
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
