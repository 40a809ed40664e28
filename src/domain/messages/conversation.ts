import { z } from "zod";
import { isBlank, plural, tidy } from "#domain/formats/text.ts";
import { type Checked, check, textOfAtMost } from "#domain/forms/form.ts";
import { mentionSchema } from "#domain/people/mention.ts";
import { LONGEST_TEXT } from "./announcement.ts";

// The texts between the campaign and one number: see supabase/schemas/inbox/conversations.sql.

const meaningSchema = z.enum(["stop", "start", "help", "other"]);

const peopleSchema = z.array(mentionSchema);

const replySchema = z.object({
  is_ours: z.literal(false),
  id: z.string(),
  at: z.string(),
  body: z.string(),
  attachments: z.number(),
  meaning: meaningSchema,
  is_unread: z.boolean(),
  confirmation: z.string().nullable(),
});

const sentTextSchema = z.object({
  is_ours: z.literal(true),
  id: z.string(),
  at: z.string(),
  kind: z.string(),
  body: z.string().nullable(),
  sender_id: z.string().nullable(),
  sender_name: z.string().nullable(),
  state: z.string(),
  reason: z.string().nullable(),
});

export const conversationSchema = z.object({
  latest_id: z.string(),
  number: z.string(),
  people: peopleSchema,
  status: z.string(),
  owner_id: z.string().nullable(),
  owner_name: z.string().nullable(),
  is_unread: z.boolean(),
  /** Why it cannot be answered. */
  obstacle: z.string().nullable(),
  time_zone: z.string(),
  is_night: z.boolean(),
  answer_waits_until: z.string().nullable(),
  texts: z.array(z.discriminatedUnion("is_ours", [replySchema, sentTextSchema])),
});

/** The `fields` of its row in the inbox, which tell of the latest reply. */
export const conversationItemSchema = replySchema
  .pick({ body: true, attachments: true, meaning: true, is_unread: true })
  .extend({ number: z.string(), people: peopleSchema });

export type Conversation = z.infer<typeof conversationSchema>;
export type Reply = z.infer<typeof replySchema>;
export type SentText = z.infer<typeof sentTextSchema>;

export const MEANING_LABELS: Partial<Record<Reply["meaning"], string>> = {
  stop: "Asked to stop",
  start: "Asked to start",
  help: "Asked for help",
};

/** Any of those who share the number may have written. */
export function namesOf(people: Conversation["people"]): string {
  return people.map(({ name }) => name).join(" or ");
}

export function summarizeReply({ body, attachments }: Pick<Reply, "body" | "attachments">): string {
  if (!isBlank(body)) return body;
  return attachments > 0 ? plural(attachments, "attachment") : "An empty text";
}

const answerSchema = z.object({
  text: textOfAtMost(LONGEST_TEXT, "The answer").refine(
    (text) => !isBlank(text),
    "Write the answer.",
  ),
});

export function checkAnswer(text: string): Checked<{ text: string }, { text: string }> {
  return check(answerSchema, { text: tidy(text) });
}
