import { z } from "zod";
import { isBlank, tidy, tidyLine } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";
import { contactFieldsSchema, isReachable } from "./contact.ts";

const entrySchema = contactFieldsSchema
  .extend({ email_consent: z.boolean(), text_consent: z.boolean() })
  .refine((entry) => !entry.email_consent || entry.contact_email, {
    path: ["contact_email"],
    error: "Add their e-mail, or untick “OK to e-mail”.",
  })
  .refine((entry) => !entry.text_consent || entry.contact_phone_number, {
    path: ["contact_phone_number"],
    error: "Add their phone number, or untick “OK to text”.",
  });

const contactEntrySchema = entrySchema.refine(isReachable, {
  path: ["contact_email"],
  error: "Add an e-mail, a phone number or an address, so that we can reach them.",
});

/** What a volunteer said of one person, checked. */
export type ContactEntry = z.infer<typeof contactEntrySchema>;

/** The same as it stands in the inputs, where nothing is null. */
export type ContactForm = { [Field in keyof ContactEntry]: NonNullable<ContactEntry[Field]> };

export const emptyContactForm: ContactForm = {
  contact_name: "",
  contact_email: "",
  contact_phone_number: "",
  address: "",
  relationship: "",
  notes: "",
  email_consent: false,
  text_consent: false,
};

export function toContactForm(entry: Partial<ContactEntry>): ContactForm {
  const fields = Object.entries(emptyContactForm).map(([field, empty]) => [
    field,
    entry[field as keyof ContactEntry] ?? empty,
  ]);
  return Object.fromEntries(fields);
}

export function isUntouched(form: ContactForm): boolean {
  return Object.values(form).every((value) =>
    typeof value === "string" ? isBlank(value) : !value,
  );
}

function orNull(text: string): string | null {
  return isBlank(text) ? null : text;
}

/** An address or number copied from a phone's own apps carries invisible marks and odd dashes. */
export function unpaste(text: string): string {
  return tidyLine(text.replace(/\p{Format}/gu, ""))
    .replace(/\p{Dash}/gu, "-")
    .replace(/\s/g, " ");
}

function tidied(form: ContactForm) {
  return {
    ...form,
    contact_name: tidyLine(form.contact_name),
    contact_email: orNull(unpaste(form.contact_email)),
    contact_phone_number: orNull(unpaste(form.contact_phone_number)),
    address: orNull(tidy(form.address)),
    relationship: orNull(tidyLine(form.relationship)),
    notes: orNull(tidy(form.notes)),
  };
}

export function checkContactForm(form: ContactForm): Checked<ContactEntry, ContactForm> {
  return check(contactEntrySchema, tidied(form));
}

/** The same, for someone at a shift, where a name is enough. */
export function checkWalkInForm(form: ContactForm): Checked<ContactEntry, ContactForm> {
  return check(entrySchema, tidied(form));
}

/** The same, for someone who is to be invited by e-mail. */
export function checkInviteeForm(form: ContactForm): Checked<ContactEntry, ContactForm> {
  const checked = checkContactForm(form);
  if (!isBlank(form.contact_email)) return checked;
  const errors = checked.ok ? {} : checked.errors;
  return { ok: false, errors: { ...errors, contact_email: "Add the e-mail to invite them at." } };
}
