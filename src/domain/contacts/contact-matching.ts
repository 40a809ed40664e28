import { phoneKey } from "#domain/formats/phone.ts";
import { fold } from "#domain/formats/text.ts";
import type { ContactFields } from "./contact.ts";

export type Identifying = Pick<
  ContactFields,
  "contact_name" | "contact_email" | "contact_phone_number"
>;

export type MatchKind = "e-mail" | "phone number" | "name";

/** So that a number from abroad matches however its country is dialed. */
function lastTenDigits(phone: string): string {
  return phoneKey(phone).slice(-10);
}

/** What two entries for one person are likely to share, the surest first. */
export function matchKeys(contact: Identifying): Array<{ kind: MatchKind; key: string }> {
  const email = (contact.contact_email ?? "").trim().toLowerCase();
  // Phones index their contacts by these keys, so a number from abroad stays cut to ten digits.
  const phone = lastTenDigits(contact.contact_phone_number ?? "").slice(-10);
  const words =
    fold(contact.contact_name)
      .replaceAll("'", "")
      .match(/[\p{Letter}\d]+/gu) ?? [];

  const keys: Array<{ kind: MatchKind; key: string }> = [];
  if (email.includes("@")) keys.push({ kind: "e-mail", key: email });
  if (phone.length === 10) keys.push({ kind: "phone number", key: phone });
  // A first name alone matches half the county. Sorted, so that "Lee, Pat" is "Pat Lee".
  if (words.length > 1) keys.push({ kind: "name", key: words.sort().join(" ") });
  return keys;
}

/** Few people type the apostrophe when they look for an O'Brien. */
export function foldForSearch(text: string): string {
  return fold(text).replaceAll("'", "");
}

export function searchText(contact: Identifying): string {
  const phone = lastTenDigits(contact.contact_phone_number ?? "");
  return foldForSearch(`${contact.contact_name} ${contact.contact_email ?? ""} ${phone}`);
}

/** Every word of a query must occur in the text. */
export function wordMatcher(query: string): (text: string) => boolean {
  const words = foldForSearch(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

/** The same, and a phone number may be typed any way. */
export function matcherFor(query: string): (text: string) => boolean {
  const isNumber = /^[\d\s().+-]+$/.test(query) && /\d/.test(query);
  return wordMatcher(isNumber ? lastTenDigits(query.replace(/^\s*(\+1|1[ (.-])/, "")) : query);
}
