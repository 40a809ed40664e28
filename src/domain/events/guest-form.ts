import { z } from "zod";
import { emailSchema } from "#domain/contacts/contact.ts";
import { isPhone } from "#domain/formats/phone.ts";
import { isBlank, tidyLine } from "#domain/formats/text.ts";
import { type Checked, check, requiredText } from "#domain/forms/form.ts";

/** A checked box holds its wording. */
export const EMPTY_GUEST = { name: "", email: "", phone: "", email_consent: "", sms_consent: "" };

export type GuestForm = typeof EMPTY_GUEST;

const guestSchema = z
  .object({
    name: z.string("Name is required.").pipe(requiredText(120, "Name")),
    email: emailSchema.nullable(),
    phone: z
      .string()
      .refine(isPhone, "A phone number needs all ten digits, like 712-555-0134.")
      .nullable(),
    email_consent: z.string().nullable(),
    sms_consent: z.string().nullable(),
  })
  .refine(({ email, phone }) => email || phone, {
    path: ["email"],
    error: "Give an e-mail address or a phone number, so that we can reach you.",
    when: () => true,
  })
  .refine(({ email, email_consent }) => email || !email_consent, {
    path: ["email"],
    error: "Add your e-mail address, or untick the box for e-mail.",
  })
  .refine(({ phone, sms_consent }) => phone || !sms_consent, {
    path: ["phone"],
    error: "Add your phone number, or untick the box for texts.",
  });

export type Guest = z.infer<typeof guestSchema>;

export function checkGuestForm(form: GuestForm): Checked<Guest, Record<keyof Guest, unknown>> {
  const fields = Object.entries(form).map(([name, text]) => [
    name,
    isBlank(text) ? null : tidyLine(text),
  ]);
  return check(guestSchema, Object.fromEntries(fields));
}

export function formOf(guest: Guest): GuestForm {
  const fields = Object.entries(guest).map(([name, text]) => [name, text ?? ""]);
  return Object.fromEntries(fields);
}
