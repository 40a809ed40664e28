import { isBlank } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { applyToCaptain } from "#domain/mutations/apply-to-captain.ts";
import {
  APPLICATION_FIELDS,
  APPLICATION_LABELS,
  type ApplicationForm,
  checkApplicationForm,
  emptyApplicationForm,
} from "#domain/precincts/captain-application.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { TextArea, TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useWorkspace } from "#workspace/workspace.ts";

const REQUIRED = ["motivation", "experience"] as const;

const STARRED: string[] = [...REQUIRED, "contact_phone", "contact_email"];

const ONE_LINE: Record<string, string> = {
  availability: "text",
  contact_phone: "tel",
  contact_email: "email",
};

export function ApplyDialog({ precinct, onClose }: { precinct: Precinct; onClose(): void }) {
  const { session } = useWorkspace();
  const draft = useDraft<ApplicationForm>(draftKey("application", precinct.id));
  const toast = useToast();
  if (draft.value === undefined) return null;
  const form = draft.value ?? { ...emptyApplicationForm, contact_email: session.email };

  async function submit(answers: ApplicationForm) {
    const input = { ...answers, id: crypto.randomUUID(), precinct_id: precinct.id };
    await draft.commit([applyToCaptain.intent(input, precinctLabel(precinct))]);
    toast({ title: "Application saved" });
  }

  return (
    <FormDialog
      title="Apply to Captain"
      description={`${precinctLabel(precinct)}. Only staff read your answers.`}
      submitLabel="Submit Application"
      failure="Failed to submit application"
      checked={checkApplicationForm(form)}
      isChanged={draft.value !== null}
      onSave={submit}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {({ errors, isLocked }) => (
        <>
          {REQUIRED.some((field) => errors[field] && isBlank(form[field])) && (
            <Notice tone="alert">
              <strong>Missing Information</strong>
              <p>Please fill out all required fields.</p>
            </Notice>
          )}
          {APPLICATION_FIELDS.map((field) => {
            const control = {
              label: APPLICATION_LABELS[field] + (STARRED.includes(field) ? " *" : ""),
              value: form[field],
              error: errors[field],
              readOnly: isLocked,
              onChange: (value: string) => draft.change({ ...form, [field]: value }),
            };
            return ONE_LINE[field] ? (
              <TextField key={field} type={ONE_LINE[field]} {...control} />
            ) : (
              <TextArea key={field} rows={2} {...control} />
            );
          })}
        </>
      )}
    </FormDialog>
  );
}
