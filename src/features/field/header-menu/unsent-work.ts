import { useLayoutEffect } from "react";
import { useSyncSummary, useWorkspace } from "#workspace/workspace.ts";

/**
 * On a shared device, closing the tab signs out: the browser asks first if work is unsent, or if it
 * would end a booth.
 */
export function useAskBeforeLeavingWork({ isAtBooth = false } = {}): void {
  const { session } = useWorkspace();
  const summary = useSyncSummary();
  const isUnsent = summary && summary.waiting + summary.refused > 0;
  const mustAsk = Boolean(session.sharedTab && (isUnsent || isAtBooth));

  // Before the screen says that anything is waiting.
  useLayoutEffect(() => {
    if (!mustAsk) return;
    const ask = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [mustAsk]);
}
