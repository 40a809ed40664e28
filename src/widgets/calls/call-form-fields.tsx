import { CALL_RESULT_LABELS, type CallResult } from "#domain/calls/call.ts";
import {
  type CallDraft,
  type CallForm,
  callBackChoices,
  canBeForEveryone,
  EVERYONE,
  FORM_RESULTS,
  isPersonal,
} from "#domain/calls/call-form.ts";
import { describeHours } from "#domain/calls/hours.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";
import { NoteField, ResultFields } from "#widgets/doors/result-fields.tsx";
import type { LanguageState } from "#widgets/scripts/script-opening.tsx";
import { useParties } from "#widgets/scripts/use-parties.ts";

const RESULT_CHOICES = FORM_RESULTS.map((value) => ({ value, name: CALL_RESULT_LABELS[value] }));

const CONSEQUENCES: Partial<Record<CallResult, string>> = {
  do_not_call: "The campaign will not call this number again, for anyone who shares it.",
  disconnected: "This number will not be dialed again.",
  wrong_number: "This number will not be dialed for them again.",
};

type PartProps = {
  draft: CallDraft;
  errors: FieldErrors<CallForm>;
  change(changes: Partial<CallForm>): void;
};

function Result({ draft: { seen, form }, errors, change }: PartProps) {
  // With a voter on the line, the script must be in sight.
  if (seen.form.result === "canvassed") {
    return (
      <ChoiceField
        label="Result"
        choices={Object.fromEntries(RESULT_CHOICES.map(({ value, name }) => [value, name]))}
        value={form.result ?? ""}
        onChange={(result) => change({ result: result as CallResult })}
      />
    );
  }
  return (
    <ChoiceChips
      label="Result"
      className="*:basis-3/10"
      choices={RESULT_CHOICES}
      value={form.result}
      error={errors.result}
      onChange={(result) => result && change({ result })}
    />
  );
}

function Whom({ draft: { seen, form }, errors, change }: PartProps) {
  const { people } = seen.target;
  if (!form.result || !isPersonal(form.result) || people.length < 2) return null;
  const choices = people.map(({ id, name }) => ({ value: id, name }));
  const everyone = { value: EVERYONE, name: "Everyone at this number" };
  return (
    <ChoiceChips
      label="Who"
      className="*:basis-2/5"
      choices={canBeForEveryone(form.result) ? [...choices, everyone] : choices}
      value={form.whom}
      error={errors.whom}
      onChange={(whom) => whom && change({ whom })}
    />
  );
}

function CallBackTime({ draft: { seen, form }, errors, change, now }: PartProps & { now: number }) {
  const { hours } = seen.target;
  return (
    <>
      <ChoiceChips
        label="When"
        className="*:basis-2/5"
        choices={callBackChoices(hours, now)}
        value={form.call_back_at}
        onChange={(time) => change({ call_back_at: time ?? "" })}
      />
      <TextField
        label="Day and time"
        type="datetime-local"
        value={form.call_back_at}
        error={errors.call_back_at}
        hint={
          <p className="mt-1 text-muted text-sm">{describeHours(hours)}, in the campaign's time.</p>
        }
        onChange={(call_back_at) => change({ call_back_at })}
      />
    </>
  );
}

type CallFormFieldsProps = Omit<PartProps, "change"> & {
  now: number;
  language?: LanguageState;
  isLocked: boolean;
  onChange(draft: CallDraft): void;
};

export function CallFormFields(props: CallFormFieldsProps) {
  const { draft, errors, now, language, isLocked, onChange } = props;
  const { seen, form } = draft;
  const { people } = seen.target;
  const parties = useParties(
    people.length === 1 ? people[0] : people.find(({ id }) => id === form.whom),
  );
  const change = (changes: Partial<CallForm>) =>
    onChange({ ...draft, form: { ...form, ...changes } });
  const part = { draft, errors, change };
  const consequence = form.result && CONSEQUENCES[form.result];

  return (
    <>
      <Result {...part} />
      <Whom {...part} />
      {consequence && <Notice tone="waiting">{consequence}</Notice>}
      {form.result === "call_back" && <CallBackTime {...part} now={now} />}
      <ResultFields {...{ seen, parties, language, form }} onChange={change} />
      <NoteField
        reader="The next caller"
        value={form.note}
        error={errors.note}
        isLocked={isLocked}
        onChange={change}
      />
    </>
  );
}
