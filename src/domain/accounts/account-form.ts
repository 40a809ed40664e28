import { z } from "zod";
import { emailSchema } from "#domain/contacts/contact.ts";
import { isPhone } from "#domain/formats/phone.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { type Checked, type FieldErrors, textOfAtMost } from "#domain/forms/form.ts";

// One form and one set of rules, for every way into an account. Each way shows some of the fields.

export const SHORTEST_PASSWORD = 6;

export const PHONE_FOR_TEXTS = "Add your phone number, or untick the box for texts.";

function emptyOr(isValid: (text: string) => boolean, complaint: string): z.ZodString {
  return z.string().refine((text) => text === "" || isValid(text), complaint);
}

export const ACCOUNT_RULES = {
  firstName: textOfAtMost(60, "The first name").min(1, "Enter your first name."),
  lastName: textOfAtMost(60, "The last name").min(1, "Enter your last name."),
  email: z.string().min(1, "Enter your e-mail.").pipe(emailSchema),
  phone: emptyOr(isPhone, "A phone number needs all ten digits, like 712-555-0134."),
  address: textOfAtMost(200, "The address"),
  city: textOfAtMost(100, "The city"),
  state: emptyOr((text) => /^[a-z]{2}$/i.test(text), "Use two letters.").toUpperCase(),
  zipCode: emptyOr((text) => /^\d{5}(-\d{4})?$/.test(text), "A ZIP code has five digits."),
  invitationCode: textOfAtMost(100, "The code"),
  currentPassword: z.string().min(1, "Enter your password."),
  password: z
    .string()
    .min(SHORTEST_PASSWORD, `Password must be at least ${SHORTEST_PASSWORD} characters long.`)
    // bcrypt's limit, past which Supabase refuses.
    .refine((text) => new TextEncoder().encode(text).length <= 72, "That password is too long."),
  confirmPassword: z.string(),
};

export type TypedField = keyof typeof ACCOUNT_RULES;

export type TickedField = "allowNameFeatured" | "smsConsent" | "isShared";

export type AccountField = TypedField | TickedField;

export type AccountValues = Record<TypedField, string> & Record<TickedField, boolean>;

export type Credentials = Pick<AccountValues, "email" | "password">;

export type NewAccount = Credentials & Pick<AccountValues, "firstName" | "lastName">;

export const EMPTY_ACCOUNT: AccountValues = {
  firstName: "",
  lastName: "",
  email: "",
  phone: "",
  address: "",
  city: "",
  state: "",
  zipCode: "",
  invitationCode: "",
  currentPassword: "",
  password: "",
  confirmPassword: "",
  allowNameFeatured: false,
  smsConsent: false,
  isShared: false,
};

export function isTyped(field: AccountField): field is TypedField {
  return field in ACCOUNT_RULES;
}

function isPassword(field: AccountField): boolean {
  return field === "currentPassword" || field === "password" || field === "confirmPassword";
}

/** Checks and tidies the fields that are shown. A password is never trimmed. */
export function checkAccount(
  values: AccountValues,
  shown: AccountField[],
): Checked<AccountValues, AccountValues> {
  const value = { ...values };
  const errors: FieldErrors<AccountValues> = {};
  for (const field of shown.filter(isTyped)) {
    const text = isPassword(field) ? values[field] : tidyLine(values[field]);
    const parsed = ACCOUNT_RULES[field].safeParse(text);
    if (parsed.success) value[field] = parsed.data;
    else errors[field] = parsed.error.issues[0]?.message;
  }

  if (shown.includes("confirmPassword") && value.confirmPassword !== value.password) {
    errors.confirmPassword = "Passwords do not match";
  }
  if (shown.includes("smsConsent") && value.smsConsent && !value.phone) {
    errors.phone = PHONE_FOR_TEXTS;
  }
  return Object.keys(errors).length === 0 ? { ok: true, value } : { ok: false, errors };
}

/** A fault that is announced for the whole form, besides being marked at its field. */
export type Fault = "missing" | "noPassword" | "shortPassword" | "mismatch";

const REQUIRED: TypedField[] = ["firstName", "lastName", "email", "currentPassword"];

export function mainFault(values: AccountValues, errors: FieldErrors<AccountValues>): Fault | null {
  if (REQUIRED.some((field) => errors[field] && !values[field].trim())) return "missing";
  if (errors.password && !values.password) return "noPassword";
  if (errors.password && values.password.length < SHORTEST_PASSWORD) return "shortPassword";
  return errors.confirmPassword ? "mismatch" : null;
}
