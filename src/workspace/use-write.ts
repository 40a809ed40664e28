import { useRef, useState } from "react";
import { explainStorageError } from "#store/storage-health.ts";

export type Write<Why = string> = {
  /** Resolves true once the work is on disk. A second tap meanwhile does nothing. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  isBusy: boolean;
  /** Why the last try failed. */
  error: Why | null;
};

export function useWrite(): Write;
export function useWrite<Why = string>(explain: ((cause: unknown) => Why) | undefined): Write<Why>;
export function useWrite(
  explain: (cause: unknown) => unknown = explainStorageError,
): Write<unknown> {
  const isRunning = useRef(false);
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setIsBusy(true);
    try {
      await work();
      setError(null);
      return true;
    } catch (cause) {
      setError(explain(cause));
      return false;
    } finally {
      isRunning.current = false;
      setIsBusy(false);
    }
  }

  return { run, isBusy, error };
}
