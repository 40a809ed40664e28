import { z } from "zod";
import { hasOptedOut } from "#domain/consent/contact-standings.ts";
import { tidy } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";
import { notesOfAtMost } from "#domain/forms/notes.ts";
import { type Contact, contactFieldsSchema } from "./contact.ts";

// These also stand in supabase/schemas/contacts: contacts.sql and contact-profiles.sql.

export const ENGAGEMENT_LEVELS = { low: "Low", medium: "Medium", high: "High" };

export const CONTACT_METHODS = { email: "Email", phone: "Phone", text: "Text" };

const fixedFieldsSchema = z.object({
  engagement_level: z.enum(Object.keys(ENGAGEMENT_LEVELS)),
  preferred_contact_method: z.enum(Object.keys(CONTACT_METHODS)),
  notes: contactFieldsSchema.shape.notes,
  do_not_contact: z.boolean(),
});

/** Flat, so that each issue's tick and each issue's notes are a field that is patched alone. */
export type ContactProfile = z.infer<typeof fixedFieldsSchema> & {
  [tick: `interest_${string}`]: boolean;
  [notes: `stance_${string}`]: string | null;
};

function ruleFor(field: string): z.ZodType {
  if (field.startsWith("interest_")) return z.boolean();
  if (field.startsWith("stance_")) return notesOfAtMost(1000).nullable();
  return Reflect.get(fixedFieldsSchema.shape, field) ?? z.never();
}

export const profileChangesSchema = z
  .custom<Partial<ContactProfile>>((changes) => z.looseObject({}).safeParse(changes).success)
  .superRefine((changes, context) => {
    for (const [field, value] of Object.entries(changes)) {
      const message = ruleFor(field).safeParse(value).error?.issues[0]?.message;
      if (message) context.addIssue({ code: "custom", path: [field], message });
    }
  });

/** `issues` are the ids of those that the campaign keeps notes on. */
export function profileOf(
  { profile, notes, do_not_contact }: Contact,
  issues: string[],
): ContactProfile {
  const unanswered = issues.flatMap((issue) => [
    [`interest_${issue}`, false],
    [`stance_${issue}`, null],
  ]);
  return {
    ...Object.fromEntries(unanswered),
    engagement_level: "medium",
    preferred_contact_method: "email",
    ...profile,
    notes,
    do_not_contact,
  };
}

/** The touched fields, tidied. Emptied notes are no notes. */
export function checkProfile(
  changes: Partial<ContactProfile>,
): Checked<Partial<ContactProfile>, Partial<ContactProfile>> {
  const tidied = Object.entries(changes).map(([field, value]) => [
    field,
    typeof value === "string" ? tidy(value) || null : value,
  ]);
  return check(profileChangesSchema, Object.fromEntries(tidied));
}

/** Why the campaign will e-mail this contact nothing, or null. */
export function whyNotEmail(contact: Contact): string | null {
  if (contact.do_not_contact)
    return "Nothing can be shared while they are marked “do not contact”.";
  if (hasOptedOut(contact, "email")) return "They have asked not to be e-mailed.";
  if (contact.invitation_problem === "bounced")
    return "Their e-mail address bounced. Edit this contact to correct it.";
  if (!contact.contact_email)
    return "Issues and quizzes go by e-mail. Edit this contact to add an address.";
  return null;
}
