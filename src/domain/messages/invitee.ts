import { z } from "zod";
import { ACCOUNT_RULES } from "#domain/accounts/account-form.ts";
import { contactFieldsSchema } from "#domain/contacts/contact.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";

const inviteeSchema = z.object({
  name: contactFieldsSchema.shape.contact_name,
  email: z.string().min(1, "Enter their e-mail.").pipe(ACCOUNT_RULES.email),
});

export type Invitee = z.infer<typeof inviteeSchema>;

export function checkInvitee({ name, email }: Invitee): Checked<Invitee, Invitee> {
  return check(inviteeSchema, { name: tidyLine(name), email: tidyLine(email) });
}

/** An address gets one invitation, under the name that it was last given. */
export function withInvitee(invitees: Invitee[], added: Invitee): Invitee[] {
  const others = invitees.filter(({ email }) => email.toLowerCase() !== added.email.toLowerCase());
  return [...others, added];
}
