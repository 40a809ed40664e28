import { z } from "zod";
import { isBlank, tidy } from "#domain/formats/text.ts";
import { type Checked, check, textOfAtMost } from "#domain/forms/form.ts";

const answer = textOfAtMost(2000, "This answer");

const required = (ask: string) => answer.refine((text) => !isBlank(text), ask);

export const applicationFormSchema = z.object({
  motivation: required("Say why you want to be a captain."),
  experience: required("Say what you have done, even if that is nothing yet."),
  availability: answer,
  contact_phone: answer,
  contact_email: answer,
  leadership_experience: answer,
  volunteer_history: answer,
  reference_contacts: answer,
});

export type ApplicationForm = z.infer<typeof applicationFormSchema>;

export const APPLICATION_LABELS: Record<keyof ApplicationForm, string> = {
  motivation: "Motivation",
  experience: "Experience",
  availability: "Availability",
  contact_phone: "Contact phone",
  contact_email: "Contact e-mail",
  leadership_experience: "Leadership experience",
  volunteer_history: "Volunteer history",
  reference_contacts: "Reference contacts",
};

export const APPLICATION_FIELDS = applicationFormSchema.keyof().options;

function formOf(value: (field: keyof ApplicationForm) => string): ApplicationForm {
  const fields = APPLICATION_FIELDS.map((field) => [field, value(field)]);
  return Object.fromEntries(fields);
}

export const emptyApplicationForm = formOf(() => "");

export function checkApplicationForm(
  form: ApplicationForm,
): Checked<ApplicationForm, ApplicationForm> {
  return check(
    applicationFormSchema,
    formOf((field) => tidy(form[field])),
  );
}

/** A row of `phone.applications`: where one of the owner's applications stands. */
export const applicationSchema = z.object({
  id: z.string(),
  precinct_id: z.string(),
  status: z.string(),
  decision_note: z.string().nullable(),
  created_at: z.string(),
});

export type Application = z.infer<typeof applicationSchema>;
