import { z } from "zod";
import { campaign } from "#campaign/campaign.ts";
import { textWording } from "#campaign/text-wording.ts";
import { CALENDAR_FILE_NAME, calendarFile } from "#domain/events/calendar-file.ts";
import { dialable } from "#domain/formats/phone.ts";
import { tidyLine } from "#domain/formats/text.ts";
import type { Dependencies } from "../_shared/dependencies.ts";
import { type Message, messageSchema, textMessageSchema } from "../_shared/mail/message.ts";
import type { Email, Text } from "../_shared/mail/provider.ts";
import { asHtml, asText } from "./layout.ts";
import { letterFor, teamInvitationPath } from "./letter.ts";
import { calendarEntry, shiftText } from "./shift-letter.ts";

/** Loose, so that one message with the wrong data fails alone. */
export const claimedSchema = z.looseObject({
  id: z.string(),
  channel: z.enum(["email", "text"]),
  recipient: z.string(),
  unsubscribe_token: z.string(),
  attempts: z.number(),
  is_handed_over: z.boolean(),
});

export type Claimed = z.infer<typeof claimedSchema>;

function attachmentsOf(message: Message, site: string): Pick<Email, "attachments"> {
  if (message.kind !== "rsvp") return {};
  const entry = calendarEntry(message, site);
  if (!entry) return {};
  const content = calendarFile(entry, new Date(message.data.written_at));
  return { attachments: [{ filename: CALENDAR_FILE_NAME, content }] };
}

/** Null for a message whose data does not fit its template. */
export function composeEmail(
  { settings, publicUrls }: Dependencies,
  claimed: Claimed,
): Email | null {
  const { data: message } = messageSchema.safeParse(claimed);
  if (!message) return null;

  const { site, api } = publicUrls();
  const letter = letterFor(message);
  const only = letter.stops ? `&only=${letter.stops.only}` : "";
  const unsubscribe = `unsubscribe?token=${claimed.unsubscribe_token}${only}`;
  const links = {
    action: site + letter.path,
    join: letter.joinPath && site + letter.joinPath,
    unsubscribe: `${site}/${unsubscribe}`,
  };
  const from = settings.mail?.from;
  return {
    id: claimed.id,
    from: {
      name: from?.name ?? campaign.name,
      address: from?.address ?? `hello@${new URL(campaign.siteUrl).hostname}`,
    },
    to: claimed.recipient,
    // It can hold a supporter's name, and a line break would start a header of their choosing.
    subject: tidyLine(letter.subject),
    text: asText(letter, links),
    html: asHtml(letter, links),
    headers: {
      "List-Unsubscribe": `<${api}/functions/v1/${unsubscribe}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
    ...attachmentsOf(message, site),
  };
}

function wordsOf(message: z.infer<typeof textMessageSchema>, site: string): string {
  const { kind, data } = message;
  switch (kind) {
    case "team-invitation": {
      const link = site + teamInvitationPath(data.code);
      return textWording.teamInvitation(tidyLine(data.inviter_name), data.role, link);
    }
    case "campaign-update":
      return data.event_id
        ? textWording.eventInvitation(data.text, `${site}/events/${data.event_id}`)
        : textWording.announcement(data.text);
    case "rsvp":
    case "shift-reminder":
    case "shift-thanks":
      return textWording.announcement(shiftText(message, site));
    case "answer":
      return textWording.answer(data.text);
  }
}

/** The same for a text. */
export function composeText({ publicUrls }: Dependencies, claimed: Claimed): Text | null {
  const { data: message } = textMessageSchema.safeParse(claimed);
  if (!message) return null;

  const body = wordsOf(message, publicUrls().site);
  return { id: claimed.id, attempt: claimed.attempts, to: dialable(claimed.recipient), body };
}
