import { device } from "#backend/device.ts";
import { listenForPokes } from "#backend/pokes.ts";

/** Everyone hears some pokes at the same moment, so their syncs are spread over this long. */
const SPREAD_MS = 3000;

/**
 * Returns what to call after each good sync. It listens from then until the app is hidden,
 * offline or closed, so that a phone in a pocket holds no connection.
 */
export function pokeListener(userId: string, wake: () => void, closed: AbortSignal): () => void {
  let listening: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    listening?.abort();
    clearTimeout(timer);
    listening = timer = undefined;
  }

  function wakeSoon() {
    timer ??= setTimeout(() => {
      timer = undefined;
      wake();
    }, Math.random() * SPREAD_MS);
  }

  closed.addEventListener("abort", stop);
  addEventListener("offline", stop, { signal: closed });
  document.addEventListener("visibilitychange", () => document.hidden && stop(), {
    signal: closed,
  });

  return () => {
    if (listening || document.hidden || closed.aborted) return;
    listening = new AbortController();
    listenForPokes({ ...device, userId }, wakeSoon, listening.signal).catch(stop);
  };
}
