import type { Resident } from "#domain/doors/door.ts";
import { canLeaveLiterature, RESULT_LABELS, RESULTS, type Result } from "#domain/doors/visit.ts";
import type { VisitEntry, VisitForm } from "#domain/doors/visit-form.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";
import { useParties } from "#widgets/scripts/use-parties.ts";
import { ChoiceChips } from "./choice-chips.tsx";
import { NoteField, ResultFields } from "./result-fields.tsx";

const RESULT_CHOICES = RESULTS.map((value) => ({ value, name: RESULT_LABELS[value] }));

type VisitFieldsProps = VisitEntry & {
  /** Whom it is about, if the list names them. */
  person: Resident | undefined;
  errors: FieldErrors<VisitForm>;
  isLocked: boolean;
  onChange(form: VisitForm): void;
};

export function VisitFields({ seen, person, form, errors, isLocked, onChange }: VisitFieldsProps) {
  const parties = useParties(person);
  const change = (changes: Partial<VisitForm>) => onChange({ ...form, ...changes });
  // "Leaving literature" ticks the box beforehand, but few who refuse take any.
  const choose = (result: Result) =>
    change({ result, left_literature: form.left_literature && result !== "refused" });

  return (
    <>
      <ChoiceChips
        label="Result"
        className="*:basis-3/10"
        choices={RESULT_CHOICES}
        value={form.result}
        error={errors.result}
        onChange={(result) => result && choose(result)}
      />
      {form.result === "do_not_walk" && (
        <Notice tone="waiting">No volunteer will be sent to this door again.</Notice>
      )}
      {!seen.voterId && (form.result === "moved" || form.result === "deceased") && (
        <Notice tone="waiting">This goes for everyone whom you came for at this door.</Notice>
      )}
      <ResultFields {...{ seen, parties, form }} onChange={change} />
      {(!form.result || canLeaveLiterature(form.result)) && (
        <Checkbox
          label="Left literature"
          checked={form.left_literature}
          onChange={(left_literature) => change({ left_literature })}
        />
      )}
      <NoteField
        reader="The next volunteer here"
        value={form.note}
        error={errors.note}
        isLocked={isLocked}
        onChange={change}
      />
    </>
  );
}
