import { useEffect } from "react";

/** A browser lets go whenever the page is hidden, and may refuse, as on a low battery. */
export function useScreenAwake(): void {
  useEffect(() => {
    const stop = new AbortController();
    let held: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold, stop);
    return () => {
      stop.abort();
      void held?.then((sentinel) => sentinel?.release());
    };
  }, []);
}
