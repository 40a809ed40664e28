import { z } from "zod";
import { ACCOUNT_RULES, PHONE_FOR_TEXTS } from "#domain/accounts/account-form.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";

export const LEAD_FAILED = "There was an error joining the campaign. Please try again.";

function required(rule: z.ZodType<string, string>) {
  return z.string().transform(tidyLine).pipe(rule);
}

/** What is left out or empty becomes null. */
function optional(rule: z.ZodType<string, string>) {
  return required(rule)
    .nullish()
    .transform((text) => text || null);
}

/** The body of `capture-lead`. */
export const leadSchema = z
  .object({
    /** Made by the browser, so that a double tap or a retry stores one lead. */
    id: z.uuid().optional(),
    /** A secret in the id's place, with which the lead can be corrected: see form-key.ts. */
    key: z.uuid().optional(),
    firstName: required(ACCOUNT_RULES.firstName),
    lastName: required(ACCOUNT_RULES.lastName),
    email: required(ACCOUNT_RULES.email),
    phone: optional(ACCOUNT_RULES.phone),
    streetAddress: optional(ACCOUNT_RULES.address),
    city: optional(ACCOUNT_RULES.city),
    state: optional(ACCOUNT_RULES.state),
    zipCode: optional(ACCOUNT_RULES.zipCode),
    source: required(textOfAtMost(100, "The source").min(1, "Name the source.")),
    issueId: optional(textOfAtMost(60, "The issue's id")),
    issueTitle: optional(textOfAtMost(200, "The issue's title")),
    /** The exact wording that was agreed to. */
    emailConsent: optional(textOfAtMost(1000, "The consent")),
    smsConsent: optional(textOfAtMost(1000, "The consent")),
    website: z.string().nullish(),
  })
  .refine(({ smsConsent, phone }) => !smsConsent || phone, PHONE_FOR_TEXTS);

export type Lead = z.output<typeof leadSchema>;

export type LeadRequest = z.input<typeof leadSchema>;
