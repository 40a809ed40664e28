import { z } from "zod";
import { emailSchema } from "./contact.ts";
import { type Checked, check, textOfAtMost } from "./form.ts";
import { tidyLine } from "./text.ts";

export const MISSING_FIELDS = "Please fill in all fields";

export type AccountForm = { firstName: string; lastName: string; email: string; password: string };

const signInSchema = z.object({
  email: z.string().min(1, "Enter your e-mail.").pipe(emailSchema),
  password: z.string().min(1, "Enter your password."),
});

const signUpSchema = signInSchema.extend({
  firstName: textOfAtMost(60, "The first name").min(1, "Enter your first name."),
  lastName: textOfAtMost(60, "The last name").min(1, "Enter your last name."),
  password: z
    .string()
    .min(6, "Password must be at least 6 characters long.")
    // bcrypt's limit, past which Supabase refuses.
    .refine((text) => new TextEncoder().encode(text).length <= 72, "That password is too long."),
});

export type Credentials = z.infer<typeof signInSchema>;
export type NewAccount = z.infer<typeof signUpSchema>;

function tidied(form: AccountForm): AccountForm {
  return {
    firstName: tidyLine(form.firstName),
    lastName: tidyLine(form.lastName),
    email: tidyLine(form.email),
    password: form.password,
  };
}

export function checkSignIn(form: AccountForm): Checked<Credentials, AccountForm> {
  return check(signInSchema, tidied(form));
}

export function checkSignUp(form: AccountForm): Checked<NewAccount, AccountForm> {
  return check(signUpSchema, tidied(form));
}
