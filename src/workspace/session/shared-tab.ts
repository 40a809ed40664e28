import { holdWhileOpen } from "#browser/locks.ts";

// On a shared device a session belongs to one tab. That tab knows it by a mark in
// sessionStorage, and holds a lock so that other tabs can tell that it is still open.

const MARK = "porchlight-shared-tab";

export function thisTabsMark(): string | null {
  return sessionStorage.getItem(MARK);
}

export function markThisTab(): string {
  const mark = crypto.randomUUID();
  sessionStorage.setItem(MARK, mark);
  holdWhileOpen(mark);
  return mark;
}
