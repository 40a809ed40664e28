import type { LeadRequest } from "#domain/inbox/lead.ts";
import { repeatId } from "#widgets/inbox/repeat-id.ts";

const KEPT = "porchlight-unfinished-lead";

/**
 * Keeps this lead's key for the tab, and gives the last one's if that had the same number, and the
 * same name or e-mail: they saw a typing error, and reloaded. Nothing that was typed is stored.
 */
export async function swapUnfinishedLead(lead: LeadRequest, key: string): Promise<string | null> {
  const { firstName, lastName, email, phone } = lead;
  const likenesses = phone
    ? [
        { firstName, lastName, phone },
        { email, phone },
      ]
    : [];
  const marks = await Promise.all(likenesses.map(repeatId));
  try {
    const [lastKey = null, ...lastMarks] = sessionStorage.getItem(KEPT)?.split(" ") ?? [];
    sessionStorage.setItem(KEPT, [key, ...marks].join(" "));
    return marks.some((mark) => lastMarks.includes(mark)) ? lastKey : null;
  } catch {
    return null;
  }
}

/** Once it has become an account, it is no typing error. */
export function finishLead(): void {
  try {
    sessionStorage.removeItem(KEPT);
  } catch {
    // A browser that forbids storage has kept nothing.
  }
}
