import { z } from "zod";
import type { ConsentWording } from "#domain/consent/consent.ts";
import { contactFieldsSchema, isReachable } from "#domain/contacts/contact.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { requiredText } from "#domain/forms/form.ts";

const agreedWording = requiredText(1000, "The consent").nullable();

/** The body of `booth-sign-up`: what someone sends from their own phone. */
export const scannedSignUpSchema = contactFieldsSchema
  .omit({ relationship: true, notes: true })
  .extend({
    /** Made by the browser, so that a double tap or a retry stores one contact. */
    id: z.guid(),
    /** The secret behind the id. With it, these answers replace those sent before: see form-key.ts. */
    key: z.guid().optional(),
    // A link that was cut short costs the credit, never the sign-up.
    event_id: z.guid().nullable().catch(null),
    ref: z
      .string()
      .regex(/^\w{1,100}$/)
      .nullable()
      .catch(null),
    email_consent: agreedWording,
    text_consent: agreedWording,
    website: z.string().nullish(),
  })
  .refine(isReachable, "Add an e-mail, a phone number or an address.")
  .refine(
    (sent) => !sent.email_consent || sent.contact_email,
    "Add the e-mail that was agreed for.",
  )
  .refine((sent) => !sent.text_consent || sent.contact_phone_number, "Add the number to text.");

export type ScannedSignUp = z.infer<typeof scannedSignUpSchema>;

/** What an event's QR code leads to. `ref` is the volunteer's referral code. */
export function signUpPath(eventId: string, ref: string): string {
  return `/booth?${new URLSearchParams({ event: eventId, ref })}`;
}

export function scannedSignUp(
  link: URLSearchParams,
  { relationship, notes, ...entry }: ContactEntry,
  shown: ConsentWording,
): Omit<ScannedSignUp, "id"> {
  return {
    ...entry,
    event_id: link.get("event"),
    ref: link.get("ref"),
    email_consent: entry.email_consent ? shown.email : null,
    text_consent: entry.text_consent ? shown.text : null,
  };
}
