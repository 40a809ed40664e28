import { IN_VIEW, SYNC_TAG } from "#workspace/background-sync/names.ts";

declare const self: ServiceWorkerGlobalScope;

/** Long enough for a page with signal to send, and short because an update waits for this event. */
const PAGE_GOES_FIRST_MS = 3000;

function staysInView(): Promise<boolean> {
  const signal = AbortSignal.timeout(PAGE_GOES_FIRST_MS);
  return navigator.locks.request(IN_VIEW, { signal }, () => false).catch(() => true);
}

async function send(): Promise<void> {
  // A worker cannot import(), and the build inlines these. They still run only when asked
  // for, so a launch of the app does not wait for the worker's Dexie and zod.
  const { device } = await import("#backend/device.ts");
  const { sendInBackground } = await import("#workspace/background-sync/send.ts");
  const outcome = await sendInBackground({ ...device, staysInView });
  if (outcome === "try-again") throw new Error("Work is still waiting to be sent.");
}

/** The browser repeats an event that fails. */
export function sendQueueInBackground(): void {
  self.addEventListener("sync", (event) => {
    const sync = event as ExtendableEvent & { tag: string };
    if (sync.tag === SYNC_TAG) sync.waitUntil(send());
  });
}
