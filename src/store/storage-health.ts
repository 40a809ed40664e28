import type { PhoneDatabase } from "./database.ts";

const OPENED = "opened";
const LAST_SAVE = "last save";

export class StorageClearedError extends Error {}

export async function markOpened(db: PhoneDatabase): Promise<void> {
  await withSecondTry(() => db.settings.put("yes", OPENED));
}

/** Dexie quietly makes a new database when the browser clears the old one. This notices. */
export async function assertNotCleared(db: PhoneDatabase): Promise<void> {
  if (!(await db.settings.get(OPENED))) throw new StorageClearedError();
}

/** Dexie reports a full disk bare, inside an AbortError, or among a bulk write's failures. */
export function isStorageFull(error: unknown): boolean {
  const { name, inner, failures = [] } = error as Error & { inner?: Error; failures?: Error[] };
  return [name, inner?.name].includes("QuotaExceededError") || failures.some(isStorageFull);
}

const FAULTS = /^(Unknown|Abort|DatabaseClosed|OpenFailed|InvalidState|TransactionInactive)Error$/;

/** Whether the browser failed, and not our code: a lost connection, or a page that was left. */
export function isStorageFault(error: unknown): boolean {
  return FAULTS.test((error as Error).name);
}

/** For work that is safe to repeat. After a fault, the second try has a new connection. */
export function withSecondTry<Result>(work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => (isStorageFault(error) ? work() : Promise.reject(error)));
}

/**
 * A connection that is lost during a commit reports failure, whatever reached the disk, and saving
 * again would double the work. So `write` stores a stamp in its transaction, which tells.
 */
export async function settlingDoubt(
  db: PhoneDatabase,
  write: (stamp: () => Promise<unknown>) => Promise<void>,
): Promise<void> {
  const stamp = crypto.randomUUID();
  try {
    await write(() => db.settings.put(stamp, LAST_SAVE));
  } catch (error) {
    if (!isStorageFault(error)) throw error;
    const stored = await withSecondTry(() => db.settings.get(LAST_SAVE)).catch(() => undefined);
    if (stored !== stamp) throw error;
  }
}

/** Why a write failed, in words that say what to do about it. */
export function explainStorageError(error: unknown): string {
  if (error instanceof StorageClearedError) {
    return (
      "The browser has cleared this app's storage, and anything unsent with it. " +
      "What you typed is still here: try again."
    );
  }
  if (isStorageFull(error)) {
    return "This phone's storage is full. What you typed is still here: free some space, then try again.";
  }
  return "This phone's storage did not respond. What you typed is still here: try again.";
}
