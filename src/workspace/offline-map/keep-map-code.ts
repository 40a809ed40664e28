import { canOpenOffline } from "#browser/fitness.ts";

/** Asks the service worker to cache MapLibre. Resolves with whether it now has it. */
async function askWorker(): Promise<boolean> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ type: "KEEP_MAP_CODE" }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
  });
}

/** Gives a function to call whenever there is signal. It asks until the worker has succeeded. */
export function mapCodeKeeper(): () => void {
  let isInHand = !canOpenOffline();
  return async () => {
    if (isInHand) return;
    isInHand = true;
    isInHand = await askWorker();
  };
}
