import { z } from "zod";
import { addressKey } from "#domain/consent/consent.ts";
import { isEmail } from "#domain/contacts/contact.ts";
import { isPhone } from "#domain/formats/phone.ts";

export const erasureSchema = z.object({
  records: z.array(
    z.object({
      id: z.string(),
      kind: z.string(),
      name: z.string().nullable(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      owner_name: z.string().nullable(),
    }),
  ),
  consents: z.int(),
  edits: z.int(),
  messages: z.int(),
  has_opted_out: z.boolean(),
  has_account: z.boolean(),
});

/** What the campaign holds under some addresses. */
export type Erasure = z.infer<typeof erasureSchema>;

export type HeldRecord = Erasure["records"][number];

export const RECORD_KINDS: Record<string, string> = {
  contact: "Contact",
  archived_contact: "Archived contact",
  waiting_change: "Waiting change to a contact",
  business_card_contacts: "Business card form",
  contact_messages: "Message to the campaign",
  issue_petitions: "Petition signature",
  leads: "Sign-up form",
  media_contacts: "Press inquiry",
  subscriptions: "Subscription",
  volunteer_requests: "Request to help",
};

export function addressesIn(typed: string): string[] {
  return typed
    .split(/[,;]/)
    .map((address) => address.trim())
    .filter(Boolean);
}

/** Addresses in these records that were not asked for, and under which more may be held. */
export function otherAddresses(records: HeldRecord[], asked: string[]): string[] {
  const found = records.flatMap(({ email, phone }) => [email ?? [], phone ?? []].flat());
  const byKey = new Map(found.map((address) => [addressKey(address), address]));
  for (const address of asked) byKey.delete(addressKey(address));
  return [...byKey.values()].filter((address) => isEmail(address) || isPhone(address));
}
