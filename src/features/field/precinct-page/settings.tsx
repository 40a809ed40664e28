import type { FormEvent } from "react";
import { tidy } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { check } from "#domain/forms/form.ts";
import { editPrecinct } from "#domain/mutations/edit-precinct.ts";
import {
  PRIORITIES,
  type Precinct,
  type PrecinctSettings,
  precinctName,
  precinctSettingsSchema,
} from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { TextArea } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";

/** Only the fields that were touched, so that another captain's change to the other survives. */
type Editing = { changes: Partial<PrecinctSettings>; seen_notes?: string | null };

export function Settings({ precinct }: { precinct: Precinct }) {
  const draft = useDraft<Editing>(draftKey("settings", precinct.id));
  const write = useWrite();
  const toast = useToast();
  const { changes, seen_notes }: Editing = draft.value ?? { changes: {} };
  const tidied = changes.notes ? { ...changes, notes: tidy(changes.notes) || null } : changes;
  const { errors, submit } = useCheckedForm(check(precinctSettingsSchema.partial(), tidied));
  if (draft.value === undefined) return null;

  function bind(field: keyof PrecinctSettings) {
    return {
      value: { ...precinct, ...changes }[field] ?? "",
      error: errors[field],
      onChange: (value: string) =>
        draft.change({
          changes: { ...changes, [field]: value || null },
          seen_notes: "notes" in changes ? seen_notes : precinct.notes,
        }),
    };
  }

  async function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!draft.value) return toast({ title: "Nothing has changed" });
    const checked = submit(event.currentTarget);
    if (!checked) return;
    const intent = editPrecinct.intent(
      { precinct_id: precinct.id, changes: checked, seen_notes },
      precinctName(precinct),
    );
    if (await write.run(() => draft.commit([intent]))) toast({ title: "Precinct settings saved" });
  }

  return (
    <Card>
      <form noValidate onSubmit={save} className="grid max-w-xl grid-cols-1 gap-3">
        <p className="text-muted">Only this precinct's captains and staff can see these.</p>
        <ChoiceField
          label="Priority level"
          {...bind("priority_level")}
          choices={{ "": "Not set", ...PRIORITIES }}
        />
        <TextArea label="Notes" rows={5} readOnly={write.isBusy} {...bind("notes")} />
        <WriteError error={write.error} />
        <div className="flex flex-wrap gap-2 *:grow md:*:grow-0">
          <Button type="submit" variant="primary">
            Update Precinct Settings
          </Button>
          {draft.value && <Button onClick={() => draft.change(null)}>Discard changes</Button>}
        </div>
      </form>
    </Card>
  );
}
