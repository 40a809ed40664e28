// The public pages must know whether someone is signed in without loading the phone's database.
// This is only a hint for the header and for redirects: the session itself decides.

export type AccountHint = { initials: string; isStaff: boolean; photo?: string };

const HINT = "porchlight-account";
/** New with each hint, so that a shared device's tab can tell when its own is out of date. */
const TURN = "porchlight-turn";

const changes = new EventTarget();

/** A browser can forbid storage, and the public site must still work. */
function attempt<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** As stored, so that two readings can be compared. */
export function accountHintText(): string | null {
  return attempt(() => {
    const isThisTabs = sessionStorage.getItem(TURN) === (localStorage.getItem(TURN) ?? "");
    return (isThisTabs ? sessionStorage : localStorage).getItem(HINT);
  });
}

export function parseAccountHint(text: string | null): AccountHint | null {
  return attempt(() => JSON.parse(text ?? "null"));
}

/** On a shared device it lasts for the tab, as the session does. */
export function setAccountHint(hint: AccountHint | null, isSharedDevice = false): void {
  attempt(() => {
    for (const storage of [localStorage, sessionStorage]) storage.removeItem(HINT);
    const turn = crypto.randomUUID();
    const storage = isSharedDevice ? sessionStorage : localStorage;
    for (const each of [localStorage, storage]) each.setItem(TURN, turn);
    if (hint) storage.setItem(HINT, JSON.stringify(hint));
  });
  changes.dispatchEvent(new Event("change"));
}

export function hasAnyoneSignedIn(): boolean {
  return Boolean(attempt(() => localStorage.getItem(TURN)));
}

export function watchAccountHint(listener: () => void): () => void {
  const stop = new AbortController();
  changes.addEventListener("change", listener, stop);
  addEventListener("storage", listener, stop);
  return () => stop.abort();
}
