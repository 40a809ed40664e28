// What a link brought, kept for this tab alone. Every page loads this file, so it has no zod.

const KEYS = { referral: "porchlight-referral", person: "porchlight-linked-person" };

type Kept = keyof typeof KEYS;

/** A browser can forbid storage. This page then remembers until it is reloaded. */
const unstored = new Map<Kept, string>();

function remember(kept: Kept, text: string): void {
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

/** Once a form has been sent with a link's details, whoever uses this tab next is someone else. */
export function forgetPerson(): void {
  remember("person", "");
}

export function forgetLinks(): void {
  remember("referral", "");
  forgetPerson();
}

let handedOn = "";

/** For the next form to open, and for no later one. */
export function handOnEmail(email: string): void {
  forgetPerson();
  handedOn = String(new URLSearchParams({ email }));
}

/** What a form should start with, as a query. */
export function personForForm(): string {
  const person = recall("person") || handedOn;
  handedOn = "";
  return person;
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
