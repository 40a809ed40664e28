import { OLDEST_IN_WORDS } from "./oldest.ts";

const NOT_HTTPS = "This address does not start with https://, and signing in needs one that does.";

const BLOCKED =
  "This browser is set to block cookies and site data, so it cannot keep you signed in. " +
  "Allow them for this site, then reload.";

const NO_STORAGE =
  "This browser cannot store the app's work, so you cannot sign in here. If Lockdown Mode is on, " +
  `turn it off for this site. Otherwise use ${OLDEST_IN_WORDS}, or newer.`;

export const STORAGE_WILL_NOT_OPEN =
  "This browser's storage will not open, so you cannot sign in here yet. Leave any private " +
  "window, free some space or restart the browser.";

export const NEVER_OFFLINE =
  "This browser cannot open the app with no signal. Before you go out of range, use Safari or " +
  "Chrome itself, not a private window or a page inside another app.";

/** Why nobody can be signed in here, and what to do about it. Null in a browser that is fit. */
export function whyUnfit(): string | null {
  if (!isSecureContext) return NOT_HTTPS;
  try {
    // A browser that blocks site data throws at the mention of it.
    return globalThis.sessionStorage && globalThis.indexedDB && navigator.locks ? null : NO_STORAGE;
  } catch {
    return BLOCKED;
  }
}

/** Without a service worker, work is still stored and sent, but a page needs signal to load. */
export function canOpenOffline(): boolean {
  return "serviceWorker" in navigator;
}
