import { useSyncExternalStore } from "react";
import { STORAGE_WILL_NOT_OPEN, whyUnfit } from "#browser/fitness.ts";
import { currentHoldup, watchHoldup } from "#browser/long-waits.ts";

let hasStorageAnswered = false;

export function noteStorageAnswered(): void {
  hasStorageAnswered = true;
}

/** Why nobody can be signed in just now: an unfit browser, or storage that has never answered. */
export function signInObstacle(): string | null {
  const isShut = !hasStorageAnswered && currentHoldup() === "storage";
  return whyUnfit() ?? (isShut ? STORAGE_WILL_NOT_OPEN : null);
}

/** Null in a prerendered page until it has come alive. */
export function useSignInObstacle(): string | null {
  return useSyncExternalStore(watchHoldup, signInObstacle, () => null);
}
