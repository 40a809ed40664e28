import { Dexie } from "dexie";
import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, useState } from "react";
import { beginWait } from "#browser/long-waits.ts";
import { isStorageFault } from "#store/storage-health.ts";

const BETWEEN_TRIES_MS = 1000;

/**
 * A live query that outlasts a failure of storage: it keeps its last result, and tries again.
 * Dexie's own would load for ever, or take the screen down with whatever was typed in it.
 */
export function useStoredQuery<Result>(
  query: () => Promise<Result>,
  dependencies: unknown[] = [],
): Result | undefined {
  const [isFailing, setIsFailing] = useState(false);
  const [tries, setTries] = useState(0);
  useEffect(() => (isFailing ? beginWait("storage") : undefined), [isFailing]);

  return useLiveQuery(async () => {
    try {
      const result = await query();
      setIsFailing(false);
      return result;
    } catch (error) {
      if (!isStorageFault(error)) throw error;
      setIsFailing(true);
      setTimeout(setTries, BETWEEN_TRIES_MS, tries + 1);
      // The one error that a live query passes over.
      throw new Dexie.AbortError();
    }
  }, [...dependencies, tries]);
}
