import type { Workbox } from "workbox-window";

const BETWEEN_CHECKS_MS = 15 * 60_000;
/** An undisturbed switch takes about a second, and a nudge would delay it. */
const BETWEEN_NUDGES_MS = 2000;

/** The first script's name has a hash of all the code, and the worker's page names its own. */
async function isWorkersVersion(): Promise<boolean> {
  const script = document.querySelector("script[type=module][src]")?.getAttribute("src");
  return !script || (await (await fetch("/app.html")).text()).includes(script);
}

/**
 * Chromium stops the old service worker before it switches. A request at that moment starts it
 * again, and the switch stalls for up to five minutes. Any new page or worker makes it try anew.
 */
function nudgeBrowser(): void {
  new Worker(new URL("./nudge-worker.ts", import.meta.url));
}

async function activateWaiting(): Promise<void> {
  // There is none if another tab has switched already.
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  const nudges = setInterval(nudgeBrowser, BETWEEN_NUDGES_MS);
  await new Promise((resolve) => {
    waiting.addEventListener("statechange", resolve, { once: true });
    waiting.postMessage({ type: "SKIP_WAITING" });
  });
  clearInterval(nudges);
}

/** A browser looks only when a page loads, and an installed app can stay open for days. */
function checkOnReturn(worker: Workbox): void {
  let checkedAt = Date.now();
  async function check(): Promise<void> {
    if (document.hidden || Math.abs(Date.now() - checkedAt) < BETWEEN_CHECKS_MS) return;
    await worker.update();
    checkedAt = Date.now();
  }
  for (const event of ["visibilitychange", "online"]) {
    addEventListener(event, () => check().catch(() => undefined));
  }
}

/** Registers the service worker, and calls `offer` when this page is not of the newest version. */
export async function watchVersions(offer: (switchVersion: () => Promise<void>) => void) {
  const { Workbox } = await import("workbox-window");
  const worker = new Workbox("/sw.js");
  // Another tab took the update, or the site changed between this page and its first worker.
  async function offerIfOutdated(): Promise<void> {
    if (!(await isWorkersVersion().catch(() => true))) offer(activateWaiting);
  }
  worker.addEventListener("waiting", () => offer(activateWaiting));
  navigator.serviceWorker.addEventListener("controllerchange", offerIfOutdated);
  if (navigator.serviceWorker.controller) void offerIfOutdated();

  navigator.serviceWorker.controller?.postMessage({ type: "PAGE_OPENED" });
  checkOnReturn(worker);
  // With no signal the check for a new version fails, and the old one carries on.
  await worker.register({ immediate: true }).catch(() => undefined);
}
