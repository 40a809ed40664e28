import { useLayoutEffect } from "react";
import { useSyncSummary, useWorkspace } from "#workspace/workspace.ts";

/** On a shared device, closing the tab signs out: the browser asks first if work is unsent. */
export function useAskBeforeLeavingWork(): void {
  const { session } = useWorkspace();
  const summary = useSyncSummary();
  const mustAsk = Boolean(session.sharedTab && summary && summary.waiting + summary.refused > 0);

  // Before the screen says that anything is waiting.
  useLayoutEffect(() => {
    if (!mustAsk) return;
    const ask = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [mustAsk]);
}
