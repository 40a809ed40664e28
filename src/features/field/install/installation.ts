import { useSyncExternalStore } from "react";
import { canOpenOffline } from "#browser/fitness.ts";
import { watchVersions } from "./versions.ts";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

export type Installation = {
  /** Opens the browser's own install dialog, where it offers one. */
  install: (() => void) | null;
  isReadyOffline: boolean;
  /** Once a newer version has been downloaded: makes it the one that a reload opens. */
  switchVersion: (() => Promise<void>) | null;
};

const READER_GOES_FIRST_MS = 3000;

let installation: Installation = { install: null, isReadyOffline: false, switchVersion: null };
const changes = new EventTarget();

function set(change: Partial<Installation>): void {
  installation = { ...installation, ...change };
  changes.dispatchEvent(new Event("change"));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function useInstallation(): Installation {
  return useSyncExternalStore(subscribe, () => installation);
}

function registerWorker(): Promise<void> {
  void navigator.serviceWorker.ready.then(() => set({ isReadyOffline: true }));
  return watchVersions((switchVersion) => set({ switchVersion }));
}

/** Call at launch: the browser offers its install prompt once, and early. */
export function watchInstallation(isReading: boolean): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    set({
      install() {
        set({ install: null });
        void (event as InstallPrompt).prompt();
      },
    });
  });
  addEventListener("appinstalled", () => set({ install: null }));
  if (!import.meta.env.PROD || !canOpenOffline()) return;
  // The worker fetches the whole app, which must not slow the page that a visitor came for.
  setTimeout(() => registerWorker().catch(console.error), isReading ? READER_GOES_FIRST_MS : 0);
}
