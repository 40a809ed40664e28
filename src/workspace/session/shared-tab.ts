// On a shared device a session belongs to one tab. That tab knows it by a mark in
// sessionStorage, and holds a lock so that other tabs can tell that it is still open.

const MARK = "porchlight-shared-tab";

export function thisTabsMark(): string | null {
  return sessionStorage.getItem(MARK);
}

export function holdOpen(mark: string): void {
  void navigator.locks.request(mark, { mode: "shared" }, () => new Promise(() => undefined));
}

export function markThisTab(): string {
  const mark = crypto.randomUUID();
  sessionStorage.setItem(MARK, mark);
  holdOpen(mark);
  return mark;
}

export async function isHeldOpen(mark: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === mark);
}
