import { z } from "zod";
import type { Contact } from "./contact.ts";

export const consentSchema = z.object({
  channel: z.enum(["email", "text"]),
  address: z.string(),
  granted: z.boolean(),
  wording: z.string(),
});

export type Consent = z.infer<typeof consentSchema>;

export type ConsentWording = Record<Consent["channel"], string>;

type ConsentFlags = Pick<Contact, "email_consent" | "text_consent">;

type Consenting = ConsentFlags & Pick<Contact, "contact_email" | "contact_phone_number">;

const CHANNELS = [
  { channel: "email", flag: "email_consent", field: "contact_email" },
  { channel: "text", flag: "text_consent", field: "contact_phone_number" },
] as const;

/**
 * The answers to record when a contact goes from `before` to `after`. Consent belongs to
 * an address, so a new address is answered afresh, and a removed one is withdrawn.
 */
export function consentsToRecord(
  before: Consenting | null,
  after: Consenting,
  wording: ConsentWording,
): Consent[] {
  return CHANNELS.flatMap(({ channel, flag, field }) => {
    const agreedBefore = before?.[flag] ? before[field] : null;
    const agreedNow = after[flag] ? after[field] : null;
    if (agreedBefore === agreedNow) return [];

    const answer = (address: string | null, granted: boolean) =>
      address ? [{ channel, address, granted, wording: wording[channel] }] : [];
    return [...answer(agreedBefore, false), ...answer(agreedNow, true)];
  });
}

/** The flags that a list of answers changes. The last answer on a channel stands. */
export function consentFlags(consents: Consent[]): Partial<ConsentFlags> {
  return Object.fromEntries(
    consents.map(({ channel, granted }) => [`${channel}_consent`, granted]),
  );
}
