import { device } from "#backend/device.ts";
import { pageStay } from "#browser/page-stay.ts";
import { tapWaiter } from "#browser/taps.ts";
import { PhoneDatabase } from "#store/database.ts";
import {
  assertNotCleared,
  isStorageFull,
  markOpened,
  StorageClearedError,
  settlingDoubt,
} from "#store/storage-health.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { createOutbox, type Outbox } from "#sync/outbox.ts";
import { Scheduler } from "#sync/scheduler.ts";
import { backgroundSyncAsker } from "./background-sync/ask.ts";
import { takeOverEarlierAccounts } from "./earlier-accounts.ts";
import { mapCodeKeeper } from "./offline-map/keep-map-code.ts";
import { giveUpMap, keepMapOffline, makingRoom } from "./offline-map/offline-map.ts";
import { phoneEngine } from "./phone-engine.ts";
import { followAddress } from "./session/follow-address.ts";
import { photoSync } from "./sync-photo.ts";
import { pokeListener } from "./wake-on-pokes.ts";
import { watchLease } from "./watch-lease.ts";
import type { Workspace } from "./workspace.ts";

/** Fails the first write after the browser has cleared storage, so that the person hears of it. */
function noticingClearedStorage(outbox: Outbox, db: PhoneDatabase): Outbox {
  markOpened(db).catch(console.error);
  return {
    ...outbox,
    record: (intents, alongside) =>
      outbox
        .record(intents, () => Promise.all([assertNotCleared(db), alongside?.()]))
        .catch(async (error) => {
          if (error instanceof StorageClearedError) await markOpened(db);
          throw error;
        }),
  };
}

function neverInDoubt(outbox: Outbox, db: PhoneDatabase): Outbox {
  return {
    ...outbox,
    record: (intents, alongside) =>
      settlingDoubt(db, (stamp) =>
        outbox.record(intents, () => Promise.all([stamp(), alongside?.()])),
      ),
  };
}

/** On a full phone, the map goes before any contact does. */
function aheadOfTheMap(outbox: Outbox): Outbox {
  return {
    ...outbox,
    record: (...work) => makingRoom(() => outbox.record(...work)),
    fix: (...work) => makingRoom(() => outbox.fix(...work)),
  };
}

function wakeOnReturn(scheduler: Scheduler, signal: AbortSignal): void {
  const wake = () => document.hidden || scheduler.woke();
  addEventListener("online", wake, { signal });
  addEventListener("focus", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
}

/** Opens one person's database, and keeps it in sync until `signal` aborts. */
export function openWorkspace(session: Workspace["session"], signal: AbortSignal): Workspace {
  const db = new PhoneDatabase(session.userId);
  const caller = { ...device, userId: session.userId };
  const onStorageError = (error: unknown) => isStorageFull(error) && giveUpMap();
  const files = photoSync(db, caller);
  const afterTap = tapWaiter(signal);

  // A page that is left gives up its locks, so the sync that it was in must not go on afterward.
  function engineForThisStay() {
    const started = phoneEngine(db, caller, { files, onStorageError, afterTap });
    pageStay.left.addEventListener("abort", started.stop, { signal });
    return started;
  }
  let engine = engineForThisStay();

  const keepMapCode = mapCodeKeeper();
  const listenForPokes = pokeListener(session.userId, () => scheduler.woke(), signal);
  async function sync() {
    const failure = await engine.sync();
    await afterTap();
    // The tap may have been Log out.
    if (!failure && !signal.aborted) {
      keepMapCode();
      listenForPokes();
      db.profiles
        .get(session.userId)
        .then((profile) => followAddress(caller, profile?.email))
        .catch(console.error);
      takeOverEarlierAccounts({ ...caller, db }).then(
        (hasMore) => hasMore && scheduler.wrote(),
        console.error,
      );
    }
    return failure;
  }

  // navigator.onLine is trusted only to stop the timer: a write or a return to the app still tries.
  const mayPoll = () => !document.hidden && navigator.onLine;
  const scheduler = new Scheduler({ sync, mayPoll, random: Math.random });
  const askForBackgroundSync = backgroundSyncAsker(session, db, signal);
  const outbox = createOutbox({
    db,
    tables: syncedTables,
    now: device.now,
    stopwatch: device.stopwatch,
    newId: () => crypto.randomUUID(),
    onQueued() {
      scheduler.wrote();
      askForBackgroundSync();
    },
  });

  function resume(): void {
    engine = engineForThisStay();
    scheduler.woke();
  }
  pageStay.onReturn(resume, { signal });
  wakeOnReturn(scheduler, signal);
  watchLease(db, () => engine.checkLease(), signal);
  signal.addEventListener("abort", () => {
    scheduler.stop();
    engine.stop();
  });
  scheduler.woke();
  keepMapOffline(db, signal);
  void navigator.storage?.persist();

  return {
    session,
    db,
    outbox: aheadOfTheMap(noticingClearedStorage(neverInDoubt(outbox, db), db)),
    syncNow: () => scheduler.syncAfresh(),
  };
}
