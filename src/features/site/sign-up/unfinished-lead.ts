import type { LeadRequest } from "#domain/inbox/lead.ts";
import { repeatId } from "#widgets/inbox/repeat-id.ts";

const KEPT = "porchlight-unfinished-lead";

type Unfinished = { keys: string[]; marks: string[] };

/** Fewer than `withdraw_forms` takes. */
const MOST_KEYS = 20;

/** What stays the same when someone mends one field. Spouses share a surname, and may share an address. */
function likenessesOf({ source, firstName, lastName, email, phone }: LeadRequest): object[] {
  const petition = source.startsWith("issue_petition_") ? source : null;
  return [
    { petition, firstName, lastName },
    { petition, firstName, email },
    // An address has one account, so two cannot both be signing up with it.
    ...(petition ? [] : [{ email, phone }]),
  ];
}

/**
 * Keeps this lead's key for the tab, and gives the keys that it corrects: they saw a typing error,
 * and reloaded. Nothing that was typed is stored.
 */
export async function swapUnfinishedLead(lead: LeadRequest, key: string): Promise<string[]> {
  const marks = await Promise.all(likenessesOf(lead).map(repeatId));
  try {
    const last: Unfinished | null = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    const isSamePerson = last?.marks.some((mark) => marks.includes(mark));
    const earlier = last && isSamePerson ? last.keys.filter((other) => other !== key) : [];
    // The earlier ones too, in case this one never arrives.
    const keys = [key, ...earlier].slice(0, MOST_KEYS);
    sessionStorage.setItem(KEPT, JSON.stringify({ keys, marks } satisfies Unfinished));
    return earlier;
  } catch {
    return [];
  }
}

/** Once it has become an account, or its signer has made way for the next, it is no typing error. */
export function finishLead(): void {
  try {
    sessionStorage.removeItem(KEPT);
  } catch {
    // A browser that forbids storage has kept nothing.
  }
}
