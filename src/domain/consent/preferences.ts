import { z } from "zod";
import { IF_STOPPED, IF_UNSUBSCRIBED } from "./opt-out-words.ts";

/** What `get_message_preferences` answers. */
export const preferencesSchema = z.object({
  email_updates: z.boolean(),
  text_updates: z.boolean(),
  phone: z.string().nullable(),
  email_bounces: z.boolean(),
});

export type Preferences = z.infer<typeof preferencesSchema>;

/** What a ticked "E-mail me" does not promise, or null. A verified member's tick lifts any opt-out. */
export function emailCaveat({ email_bounces }: Preferences, isVerified: boolean): string | null {
  if (!isVerified) return `Updates may not come until you verify your address. ${IF_UNSUBSCRIBED}`;
  return email_bounces
    ? "Our e-mail to your address bounced, so we have stopped sending updates there. Change it above."
    : null;
}

/** The same for "Text me". No account proves that a number is its own. */
export function textCaveat(isVerified: boolean): string {
  return isVerified ? IF_STOPPED : `Texts may not come until you verify your e-mail. ${IF_STOPPED}`;
}
