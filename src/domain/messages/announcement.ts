import { z } from "zod";
import { isBlank, plural, tidy, tidyLine } from "#domain/formats/text.ts";
import { type Checked, check, textOfAtMost } from "#domain/forms/form.ts";
import { announcementSchema } from "./email-request.ts";

/** The same limit stands in `send_announcement`. */
export const LONGEST_TEXT = 320;

/** Null for a channel that it does not go by. */
export type Announcement = { subject: string; content: string | null; text: string | null };

/** With "" for a list, everyone who agreed. With an event, those of them who have not signed up for it. */
export type Audience = { listId: string; eventId: string | undefined };

export type AnnouncementForm = {
  subject: string;
  content: string;
  text: string;
  channels: "email" | "text" | "both";
  /** Without one, it goes to everyone who agreed. */
  listId?: string;
};

/** An announcement that leads to an event, and the words that it starts from. */
export type Invitation = { eventId: string; words: AnnouncementForm };

export const emptyAnnouncement: AnnouncementForm = {
  subject: "",
  content: "",
  text: "",
  channels: "email",
};

const schema = z.object({
  subject: announcementSchema.shape.subject,
  content: announcementSchema.shape.content.nullable(),
  text: textOfAtMost(LONGEST_TEXT, "The text")
    .refine((text) => !isBlank(text), "Write the text.")
    .nullable(),
});

export function checkAnnouncement(form: AnnouncementForm): Checked<Announcement, Announcement> {
  return check(schema, {
    subject: tidyLine(form.subject),
    content: form.channels === "text" ? null : tidy(form.content),
    text: form.channels === "email" ? null : tidy(form.text),
  });
}

/** "12 e-mails and 1 text". A channel that is not used has no count. */
export function describeAudience(emails: number | null, texts: number | null): string {
  const parts = [
    emails !== null && plural(emails, "e-mail"),
    texts !== null && plural(texts, "text"),
  ];
  return parts.filter(Boolean).join(" and ");
}
