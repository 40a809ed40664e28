import { useEffect, useEffectEvent, useState } from "react";
import { Notice } from "#ui/notice.tsx";
import { useTimeLeft } from "#ui/use-time-left.ts";

/** Time enough to fetch a password from another app. */
const ABANDONED_AFTER_S = 120;
const WARNING_S = 30;

/** Tells when its visitor has gone, so that the next one in the tab sees nothing of theirs. */
export function StillThere({ onGone }: { onGone(): void }) {
  const [shownAt] = useState(Date.now);
  const secondsLeft = useTimeLeft(ABANDONED_AFTER_S, onGone, shownAt);
  const leave = useEffectEvent(onGone);

  // Back would bring the page up as it was left.
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("pagehide", () => leave(), stop);
    return () => stop.abort();
  }, []);

  if (secondsLeft === null || secondsLeft > WARNING_S) return null;
  return (
    <Notice
      tone="waiting"
      className="fixed inset-x-4 top-2 z-50 mx-auto max-w-2xl animate-rise border shadow-raised"
    >
      <strong>Still there?</strong> Tap the form to go on. What you sent is saved, and this form
      clears for the next person <span aria-live="off">in {secondsLeft} s</span>.
    </Notice>
  );
}
