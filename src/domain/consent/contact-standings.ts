import type { Contact } from "#domain/contacts/contact.ts";
import { addressKey } from "./consent.ts";
import { CHANNELS, type Channel, type Standing, type Standings } from "./standing.ts";

type Addresses = Pick<Contact, "contact_email" | "contact_phone_number">;

export function addressOn(channel: Channel, contact: Addresses): string | null {
  return channel === "email" ? contact.contact_email : contact.contact_phone_number;
}

/** An opt-out is its address's, so it does not follow an edit that has yet to be sent. */
export function hasOptedOut(contact: Contact, channel: Channel): boolean {
  const address = addressOn(channel, contact);
  if (!address) return false;
  const refusing = contact.opt_outs?.[channel];
  if (refusing) return refusing === addressKey(address);
  return channel === "email" && contact.invitation_problem === "opted_out";
}

export function optedOutChannels(contact: Contact): Channel[] {
  return CHANNELS.filter((channel) => hasOptedOut(contact, channel));
}

function standingOn(channel: Channel, contact: Contact): Standing | null {
  if (!addressOn(channel, contact)) return null;
  if (hasOptedOut(contact, channel)) return "opted_out";
  const isTicked = channel !== "call" && contact[`${channel}_consent`];
  return isTicked && !contact.do_not_contact ? "agreed" : "not_asked";
}

/** As far as a phone may know: what this contact agreed to, and any opt-out, which no tick undoes. */
export function standingsOf(contact: Contact): Standings {
  return Object.fromEntries(CHANNELS.map((channel) => [channel, standingOn(channel, contact)]));
}
