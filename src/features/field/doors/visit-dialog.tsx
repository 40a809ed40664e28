import { doorLine } from "#domain/doors/door.ts";
import { RESULT_LABELS, RESULTS, type VisitFields } from "#domain/doors/visit.ts";
import { checkVisitDraft, type VisitDraft, type VisitForm } from "#domain/doors/visit-form.ts";
import { nameAt } from "#domain/doors/visit-words.ts";
import { visitTo } from "#domain/mutations/record-visit.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextArea } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import type { Draft } from "#workspace/use-draft.ts";
import { CanvassFields } from "./canvass-fields.tsx";
import { ChoiceChips } from "./choice-chips.tsx";
import type { Place } from "./walking.ts";

const RESULT_CHOICES = RESULTS.map((value) => ({ value, name: RESULT_LABELS[value] }));

type VisitDialogProps = { place: Place; draft: Draft<VisitDraft>; value: VisitDraft };

/** The result for one person, or for the whole door. */
export function VisitDialog({ place, draft, value }: VisitDialogProps) {
  const { seen, form } = value;
  const name = nameAt(seen.door, seen.voterId);
  const change = (changes: Partial<VisitForm>) =>
    draft.change({ ...value, form: { ...form, ...changes } });

  function save(fields: VisitFields) {
    const savedId = crypto.randomUUID();
    // Otherwise there may be someone else to ask, or this one to sign up.
    const isDoorDone =
      fields.result === "do_not_walk" || (!fields.voter_id && fields.result !== "canvassed");
    const step = isDoorDone
      ? { doorId: place.next?.id ?? null }
      : { doorId: seen.door.id, resumeId: place.bookmark?.resumeId };
    const isStillHere = place.door?.id === seen.door.id;
    return draft.commit([visitTo(seen.door, fields, savedId)], async () => {
      if (isStillHere) await place.moveTo({ ...step, savedId });
    });
  }

  return (
    <FormDialog
      title={name ?? doorLine(seen.door)}
      description={name ? doorLine(seen.door) : "For the whole door"}
      checked={checkVisitDraft(value)}
      isChanged={JSON.stringify(form) !== JSON.stringify(seen.form)}
      onSave={save}
      onClose={() => draft.change(null)}
    >
      {({ errors, isLocked }) => (
        <>
          <ChoiceChips
            label="Result"
            className="grid-cols-3"
            choices={RESULT_CHOICES}
            value={form.result}
            error={errors.result}
            onChange={(result) => result && change({ result })}
          />
          {form.result === "do_not_walk" && (
            <Notice tone="waiting">No volunteer will be sent to this door again.</Notice>
          )}
          {form.result === "canvassed" && (
            <CanvassFields script={seen.script} form={form} onChange={change} />
          )}
          <Checkbox
            label="Left literature"
            checked={form.left_literature}
            onChange={(left_literature) => change({ left_literature })}
          />
          <TextArea
            label="Note"
            rows={2}
            readOnly={isLocked}
            value={form.note}
            error={errors.note}
            hint={<p className="mt-1 text-muted text-sm">The next volunteer here will read it.</p>}
            onChange={(note) => change({ note })}
          />
        </>
      )}
    </FormDialog>
  );
}
