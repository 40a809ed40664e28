import { z } from "zod";
import type { Contact } from "#domain/contacts/contact.ts";
import { phoneKey } from "#domain/formats/phone.ts";

export const consentSchema = z.object({
  channel: z.enum(["email", "text"]),
  address: z.string(),
  granted: z.boolean(),
  wording: z.string(),
  /** Where the person ticked the box themselves. Without it, a volunteer asked them. */
  given_on: z.enum(["paper", "kiosk"]).optional(),
});

export type Consent = z.infer<typeof consentSchema>;

export type ConsentWording = Record<Consent["channel"], string>;

/** The wording beside each box, and what that box was on. */
export type ShownWording = ConsentWording & {
  on?: Partial<Record<Consent["channel"], Consent["given_on"]>>;
};

export function shownOn(medium: Consent["given_on"], wording: ConsentWording): ShownWording {
  return { ...wording, on: { email: medium, text: medium } };
}

type ConsentFlags = Pick<Contact, "email_consent" | "text_consent">;

type Consenting = ConsentFlags & Pick<Contact, "contact_email" | "contact_phone_number">;

const CHANNELS = [
  { channel: "email", flag: "email_consent", field: "contact_email" },
  { channel: "text", flag: "text_consent", field: "contact_phone_number" },
] as const;

/** One spelling for each address or number. `private.address_key` is the same in SQL. */
export function addressKey(address: string): string {
  if (address.includes("@")) return address.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return phoneKey(address);
}

function isSameAddress(one: string | null | undefined, other: string | null | undefined): boolean {
  return !!one && !!other && addressKey(one) === addressKey(other);
}

/**
 * The answers to record when a contact goes from `before` to `after`. Consent belongs to an
 * address, so a new address starts with none, and nothing is withdrawn from the old one.
 */
export function consentsToRecord(
  before: Consenting | null,
  after: Consenting,
  wording: ShownWording,
): Consent[] {
  return CHANNELS.flatMap(({ channel, flag, field }) => {
    const address = after[field];
    const hadAgreed = Boolean(before?.[flag]) && isSameAddress(before?.[field], address);
    if (!address || after[flag] === hadAgreed) return [];
    const given_on = wording.on?.[channel];
    const answer = { channel, address, granted: after[flag], wording: wording[channel] };
    return [{ ...answer, ...(given_on && { given_on }) }];
  });
}

/** What these answers were given to, which at a kiosk or on paper may have been in another language. */
export function wordingShown(consents: Consent[], usual: ConsentWording): ShownWording {
  return {
    ...usual,
    ...Object.fromEntries(consents.map(({ channel, wording }) => [channel, wording])),
    on: Object.fromEntries(consents.map(({ channel, given_on }) => [channel, given_on])),
  };
}

type Addresses = Partial<Pick<Contact, "contact_email" | "contact_phone_number">>;

/** The flags that go off because an edit replaces the address that they stood for. */
export function lapsedFlags(before: Addresses, changes: Addresses): Partial<ConsentFlags> {
  const lapsed = CHANNELS.filter(
    ({ field }) => field in changes && !isSameAddress(before[field], changes[field]),
  );
  return Object.fromEntries(lapsed.map(({ flag }) => [flag, false]));
}

/** While editing, a tick goes when its address is typed over, and returns with the address. */
export function withTicksFollowing<Form extends Consenting>(
  original: Consenting,
  previous: Form,
  next: Form,
): Form {
  const ticks = CHANNELS.flatMap(({ flag, field }) => {
    const isOriginal = isSameAddress(original[field], next[field]);
    const hasCrossed = isOriginal !== isSameAddress(original[field], previous[field]);
    return hasCrossed ? [[flag, isOriginal && original[flag]]] : [];
  });
  return { ...next, ...Object.fromEntries(ticks) };
}

/** The flags that a list of answers changes. The last answer on a channel stands. */
export function consentFlags(consents: Consent[]): Partial<ConsentFlags> {
  return Object.fromEntries(
    consents.map(({ channel, granted }) => [`${channel}_consent`, granted]),
  );
}
