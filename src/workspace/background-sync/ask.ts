import { withLock } from "#browser/locks.ts";
import type { PhoneDatabase } from "#store/database.ts";
import type { Workspace } from "#workspace/workspace.ts";
import { hasQueued } from "./has-queued.ts";
import { IN_VIEW, SYNC_TAG } from "./names.ts";

type Registration = ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } };

/** A browser may lack it or forbid it. The queue then waits until the app is next opened. */
function register(): void {
  navigator.serviceWorker?.ready
    .then(({ sync }: Registration) => sync?.register(SYNC_TAG))
    .catch(() => undefined);
}

function holdWhileVisible(closed: AbortSignal): void {
  if (document.hidden) return;
  const hidden = new Promise((resolve) => {
    const once = { once: true, signal: closed };
    document.addEventListener("visibilitychange", resolve, once);
    closed.addEventListener("abort", resolve, { once: true });
  });
  withLock(IN_VIEW, () => hidden, { mode: "shared" }).catch(console.error);
}

/** Returns what to call when work is queued, so that the browser sends it if the app is closed. */
export function backgroundSyncAsker(
  session: Workspace["session"],
  db: PhoneDatabase,
  closed: AbortSignal,
): () => void {
  if (session.sharedTab) return () => undefined;

  // The browser gives up after a few tries, so each coming and going asks anew.
  function renew(): void {
    holdWhileVisible(closed);
    hasQueued(db).then((isNeeded) => isNeeded && register(), console.error);
  }
  document.addEventListener("visibilitychange", renew, { signal: closed });
  renew();
  return register;
}
