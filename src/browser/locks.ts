import { beginWait } from "./long-waits.ts";
import { pageStay } from "./page-stay.ts";

type Options = {
  mode?: "shared";
  /** For work that another tab may take minutes over, while nobody waits for it. */
  isPatient?: boolean;
};

function untilSettledOrLeft(work: Promise<unknown>, left: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    function end(): void {
      left.removeEventListener("abort", end);
      resolve();
    }
    left.addEventListener("abort", end);
    work.then(end, end);
  });
}

/**
 * Runs `work` under a Web Lock, which the page gives up when it is left. Work that had not begun
 * by then asks again if the page comes back. Work that had must be safe to end without the lock.
 */
export async function withLock<Result>(
  name: string,
  work: () => Promise<Result>,
  options: Options = {},
): Promise<Result> {
  if (pageStay.left.aborted) await pageStay.nextReturn();
  const { left } = pageStay;
  const endWait = options.isPatient ? undefined : beginWait("another-tab");
  let begun: Promise<Result> | undefined;

  await navigator.locks
    .request(name, { mode: options.mode, signal: left }, () => {
      endWait?.();
      if (left.aborted) return;
      begun = work();
      return untilSettledOrLeft(begun, left);
    })
    .catch((error) => {
      if (!left.aborted) throw error;
    })
    .finally(endWait);
  return begun ?? withLock(name, work, options);
}

/** Shares a lock whenever this page is open, so that other tabs can tell that it is. */
export function holdWhileOpen(name: string): void {
  function hold(): void {
    const { left } = pageStay;
    const stay = () => new Promise((resolve) => left.addEventListener("abort", resolve));
    withLock(name, stay, { mode: "shared" }).catch(console.error);
  }
  hold();
  pageStay.onReturn(hold, {});
}

export async function isHeld(name: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some((lock) => lock.name === name);
}
