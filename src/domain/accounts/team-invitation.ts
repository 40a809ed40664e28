import { z } from "zod";
import { emailSchema } from "#domain/contacts/contact.ts";
import { isTextable } from "#domain/formats/phone.ts";

export const roleSchema = z.enum(["activist", "staff"], "The role must be staff or activist.");

export type Role = z.infer<typeof roleSchema>;

export const ROLE_LABELS: Record<Role, string> = { activist: "Activist", staff: "Staff" };

const required = (words: string) => z.string(words).trim().min(1, words);

/** The body of `send-email-invite`. */
export const emailInviteSchema = z.object({
  email: required("Enter an e-mail address.").pipe(emailSchema),
  role: roleSchema,
});

/** The body of `send-sms-invite`. */
export const smsInviteSchema = z.object({
  phone: required("Enter a phone number.").pipe(
    z.string().refine(isTextable, "A text needs a U.S. number of ten digits, like 712-555-0134."),
  ),
  role: roleSchema,
});
