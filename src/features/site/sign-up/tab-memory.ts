// What a link brought, kept for this tab alone. Every page loads this file, so it has no zod.

const KEYS = { referral: "porchlight-referral", person: "porchlight-linked-person" };

type Kept = keyof typeof KEYS;

/** A browser can forbid storage. This page then remembers until it is reloaded. */
const unstored = new Map<Kept, string>();

export function remember(kept: Kept, text: string): void {
  try {
    sessionStorage.setItem(KEYS[kept], text);
  } catch {
    unstored.set(kept, text);
  }
}

export function recall(kept: Kept): string {
  try {
    return unstored.get(kept) ?? sessionStorage.getItem(KEYS[kept]) ?? "";
  } catch {
    return "";
  }
}

/** Whoever uses this tab next is someone else. */
export function forgetLinks(): void {
  remember("referral", "");
  remember("person", "");
}

export function rememberReferral(search: string): void {
  const ref = new URLSearchParams(search).get("ref");
  if (ref) remember("referral", ref.slice(0, 100));
}

export const PERSON_FIELDS = [
  "firstName",
  "lastName",
  "email",
  "phone",
  "address",
  "zipCode",
  "state",
] as const;

const PERSONAL: string[] = ["name", ...PERSON_FIELDS];

/** Keeps a query's personal details for the tab, and gives the rest. Null if it had none. */
export function takePerson(search: string): URLSearchParams | null {
  const given = [...new URLSearchParams(search)];
  const personal = given.filter(([name]) => PERSONAL.includes(name));
  if (personal.length === 0) return null;
  remember("person", String(new URLSearchParams(personal)));
  return new URLSearchParams(given.filter(([name]) => !PERSONAL.includes(name)));
}
