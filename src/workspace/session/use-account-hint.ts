import { useSyncExternalStore } from "react";
import {
  type AccountHint,
  accountHintText,
  parseAccountHint,
  watchAccountHint,
} from "#backend/account-hint.ts";

/** Null for a visitor, and in a prerendered page until it has come alive. */
export function useAccountHint(): AccountHint | null {
  return parseAccountHint(useSyncExternalStore(watchAccountHint, accountHintText, () => null));
}
