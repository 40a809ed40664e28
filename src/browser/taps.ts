/** A finger that stays down longer is not tapping. */
const LONGEST_PRESS_MS = 500;

/** Time for a save to reach the disk and the screen. */
const AFTER_RELEASE_MS = 150;

/** Gives what background work awaits before a costly step. It waits out the tap under way, and no later one. */
export function tapWaiter(signal: AbortSignal): () => Promise<void> {
  let tap = Promise.resolve();
  let end = () => {};

  function press(): void {
    tap = new Promise((resolve) => {
      end = resolve;
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }

  const options = { signal, capture: true, passive: true };
  addEventListener("pointerdown", press, options);
  addEventListener("pointerup", () => setTimeout(end, AFTER_RELEASE_MS), options);
  // It has become a scroll.
  addEventListener("pointercancel", () => end(), options);
  return () => tap;
}
