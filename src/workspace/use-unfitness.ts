import { useSyncExternalStore } from "react";
import { whyUnfit } from "#browser/fitness.ts";

const neverChanges = () => () => undefined;

/** As `whyUnfit`, but null in a prerendered page until it has come alive. */
export function useUnfitness(): string | null {
  return useSyncExternalStore(neverChanges, whyUnfit, () => null);
}
