import type { Failure } from "#domain/sync/outcome.ts";
import { FULL_PAGE, type Lock, type Transport } from "#domain/sync/protocol.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { Timepieces } from "./clock.ts";
import { type Cycle, giveWay } from "./cycle.ts";
import { lockIfOverdue } from "./lease.ts";
import { Pace } from "./pace.ts";
import { pull } from "./pull.ts";
import { push } from "./push.ts";
import { forgetServerRows, inTransaction, type Replica } from "./replica.ts";
import { exchangeKeys, sealLog } from "./sealed-log.ts";

// Down to one, since a single mutation can carry a hundred contacts.
const MUTATIONS_PER_PUSH = { smallest: 1, largest: 1000 };
const ROWS_PER_PULL = { smallest: 10, largest: FULL_PAGE };

export type SyncFailure = Failure | { kind: "storage" };

export type SyncEngine = {
  /** Pushes, then pulls, then stores the status. It never throws. */
  sync(): Promise<SyncFailure | null>;
  /** Locks other people's data if it is time, as each sync also does. It never throws. */
  checkLease(): Promise<unknown>;
  /** Abandons the request in flight. The engine cannot be used afterwards. */
  stop(): void;
};

/** What cannot travel as a mutation or a row. It runs last, so a slow file holds up neither. */
export type FileSync = (
  signal: AbortSignal,
  pullAgain: () => Promise<Failure | null>,
) => Promise<Failure | null>;

export type EngineOptions = Replica &
  Timepieces &
  Pick<Cycle, "afterTap"> & {
    transport: Transport;
    lock: Lock;
    /** By which staff tell one person's phones apart. */
    deviceId(): Promise<string>;
    files?: FileSync;
    /** A chance to make room before the next try. */
    onStorageError?(error: unknown): unknown;
  };

export function lockName({ db }: Replica): string {
  return `sync ${db.name}`;
}

async function storeStatus({ db, now }: Cycle, failure: SyncFailure | null): Promise<void> {
  const lastSyncedAt = failure ? ((await db.syncStatus.get(ONLY))?.lastSyncedAt ?? null) : now();
  await db.syncStatus.put({ lastSyncedAt, problem: failure?.kind ?? null }, ONLY);
}

async function pushThenPull(cycle: Cycle, files?: FileSync): Promise<Failure | null> {
  await lockIfOverdue(cycle);
  const failure = (await exchangeKeys(cycle)) ?? (await push(cycle)) ?? (await pull(cycle));
  if (failure || !files) return failure;
  return (await giveWay(cycle)) ? files(cycle.signal, () => pull(cycle)) : { kind: "unreachable" };
}

export function createSyncEngine(options: EngineOptions): SyncEngine {
  const stopping = new AbortController();
  const cycle: Cycle = {
    ...options,
    signal: stopping.signal,
    pushPace: new Pace(MUTATIONS_PER_PUSH, options.now),
    pullPace: new Pace(ROWS_PER_PULL, options.now),
    reread: {},
  };

  async function storageFailure(error: unknown): Promise<SyncFailure> {
    console.error("Sync could not use this phone's storage.", error);
    await options.onStorageError?.(error);
    return { kind: "storage" };
  }

  async function runCycle(): Promise<SyncFailure | null> {
    const failure = await pushThenPull(cycle, options.files).catch(storageFailure);
    await cycle.afterTap?.();
    if (!stopping.signal.aborted) await storeStatus(cycle, failure);
    return failure;
  }

  return {
    sync: () => options.lock(lockName(options), runCycle).catch(storageFailure),
    checkLease: () =>
      options.lock(lockName(options), () => lockIfOverdue(cycle)).catch(storageFailure),
    stop: () => stopping.abort(),
  };
}

/** For signing out. It takes the lock, so that no pull in flight writes rows back afterwards. */
export function keepOnlyUnsentWork(replica: Replica, lock: Lock): Promise<void> {
  return lock(lockName(replica), () =>
    inTransaction(replica, async () => {
      await sealLog(replica);
      await forgetServerRows(replica);
    }),
  );
}
