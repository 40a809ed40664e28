import { z } from "zod";
import { emailSchema } from "#domain/contacts/contact.ts";
import { isBlank } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";
import { invitationMessageSchema } from "./invitation.ts";

/** What staff write. A blank line in `content` starts a paragraph. */
export const announcementSchema = z.object({
  subject: textOfAtMost(200, "The subject").refine((text) => !isBlank(text), "Write a subject."),
  content: textOfAtMost(10_000, "The e-mail").refine((text) => !isBlank(text), "Write the e-mail."),
});

const recipients = z
  .union([z.string().transform((address) => [address]), z.array(z.string())])
  .pipe(z.array(emailSchema).min(1, "Name at least one address."));

/** The body of `send-enhanced-emails`. */
export const emailRequestSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["welcome", "password-reset"]), to: emailSchema }),
  z.object({
    type: z.literal("invitation"),
    to: recipients,
    data: z.object({ message: invitationMessageSchema.optional() }).optional(),
  }),
  z.object({
    type: z.literal(["newsletter", "campaign-update"]),
    to: recipients,
    data: announcementSchema,
  }),
]);

export type EmailRequest = z.input<typeof emailRequestSchema>;

/** Its answer. An invitation's is an InviteReply. */
export type EmailReply = { queued: number };
