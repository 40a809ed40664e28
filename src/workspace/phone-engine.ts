import { createSyncTransport } from "#backend/sync-transport.ts";
import type { TokenOptions } from "#backend/tokens.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { deviceId } from "#store/sync-queries.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { createSyncEngine, type EngineOptions, type SyncEngine } from "#sync/engine.ts";
import { withdrawIfEnded } from "./session/withdraw-data.ts";

/** One person's sync, as both a page and the service worker run it. */
export function phoneEngine(
  db: PhoneDatabase,
  caller: TokenOptions & Pick<EngineOptions, "stopwatch"> & { userId: string },
  inPage?: Pick<EngineOptions, "files" | "onStorageError" | "afterTap">,
): SyncEngine {
  const engine = createSyncEngine({
    ...inPage,
    db,
    tables: syncedTables,
    transport: createSyncTransport(caller, caller.userId),
    lock: caller.lock,
    now: caller.now,
    stopwatch: caller.stopwatch,
    deviceId: () => deviceId(db),
  });

  async function sync() {
    const failure = await engine.sync();
    if (failure?.kind === "signed-out") await withdrawIfEnded(db, caller).catch(console.error);
    return failure;
  }
  return { ...engine, sync };
}
