export type Holdup = "storage" | "another-tab";

/** A tab may fairly keep a lock for the length of a slow request. */
const PATIENCE_S: Record<Holdup, number> = { storage: 5, "another-tab": 30 };

const overdue = new Set<{ holdup: Holdup }>();
const changes = new EventTarget();

/** Returns what to call when the wait is over. If that is long in coming, the screen says so. */
export function beginWait(holdup: Holdup): () => void {
  const wait = { holdup };
  let seconds = 0;
  // Counted in ticks, so that the time for which a phone slept is no part of it.
  const timer = setInterval(() => {
    if (++seconds < PATIENCE_S[holdup]) return;
    clearInterval(timer);
    overdue.add(wait);
    changes.dispatchEvent(new Event("change"));
  }, 1000);

  return () => {
    clearInterval(timer);
    if (overdue.delete(wait)) changes.dispatchEvent(new Event("change"));
  };
}

/** What has been waited for the longest, if anything has been for too long. */
export function currentHoldup(): Holdup | undefined {
  return [...overdue][0]?.holdup;
}

export function watchHoldup(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}
