// The page of a code that was scanned before its owner had signed in or verified. An e-mail's link
// opens in another tab, so this is kept for the whole browser.

const KEY = "porchlight-awaited-code";

const KEPT_MS = 6 * 3_600_000;

/** Null forgets it. */
export function setAwaitedCode(path: string | null): void {
  try {
    if (path) localStorage.setItem(KEY, JSON.stringify({ path, at: Date.now() }));
    else localStorage.removeItem(KEY);
  } catch {
    // The tab that scanned it still has it in its address.
  }
}

export function awaitedCodePath(): string | null {
  try {
    const { path, at } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return Math.abs(Date.now() - at) < KEPT_MS ? path : null;
  } catch {
    return null;
  }
}
