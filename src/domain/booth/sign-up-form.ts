import {
  type ContactEntry,
  type ContactForm,
  checkContactForm,
  unpaste,
} from "#domain/contacts/contact-form.ts";
import { isBlank } from "#domain/formats/text.ts";
import type { Checked } from "#domain/forms/form.ts";

export const LANGUAGES = ["en", "es"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The first that the person reads, of those that their browser asks for. */
export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.flatMap((tag) => LANGUAGES.filter((language) => tag.startsWith(language)));
  return known[0] ?? "en";
}

export type SignUpProblem =
  | "noName"
  | "longName"
  | "unreachable"
  | "noEmail"
  | "badEmail"
  | "noPhone"
  | "badPhone"
  | "longAddress";

/** The rules of the contact form, told to the person themselves in their own language. */
export function checkSignUp(
  form: ContactForm,
  words: Record<SignUpProblem, string>,
): Checked<ContactEntry, ContactForm> {
  const checked = checkContactForm(form);
  if (checked.ok) return checked;

  const withoutEmail = form.email_consent ? "noEmail" : "unreachable";
  const problems = {
    contact_name: isBlank(form.contact_name) ? "noName" : "longName",
    contact_email: isBlank(unpaste(form.contact_email)) ? withoutEmail : "badEmail",
    contact_phone_number: isBlank(unpaste(form.contact_phone_number)) ? "noPhone" : "badPhone",
    address: "longAddress",
  } as const;
  const errors = Object.entries(problems)
    .filter(([field]) => field in checked.errors)
    .map(([field, problem]) => [field, words[problem]]);
  return { ok: false, errors: Object.fromEntries(errors) };
}
