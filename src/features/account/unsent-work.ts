import { useEffect } from "react";
import { plural } from "#domain/text.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { syncSummary } from "#store/sync-queries.ts";
import { useSyncSummary, useWorkspace } from "#widgets/workspace.ts";

/** What signing out would leave on this device, or null when it is nothing. */
export async function describeUnsentWork(db: PhoneDatabase): Promise<string | null> {
  const [{ waiting, refused }, drafts] = await Promise.all([syncSummary(db), db.drafts.count()]);
  const parts = [];
  if (waiting + refused > 0) parts.push(plural(waiting + refused, "unsent change"));
  if (drafts > 0) parts.push(plural(drafts, "unfinished form"));
  return parts.join(" and ") || null;
}

/** On a shared device, closing the tab signs out: the browser asks first if work is unsent. */
export function useAskBeforeLeavingWork(): void {
  const { session } = useWorkspace();
  const summary = useSyncSummary();
  const mustAsk = Boolean(session.sharedTab && summary && summary.waiting + summary.refused > 0);

  useEffect(() => {
    if (!mustAsk) return;
    const ask = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [mustAsk]);
}
