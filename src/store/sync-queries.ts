import { ONLY, type OutboxEntry } from "#domain/sync/records.ts";
import type { SyncSummary } from "#domain/sync/status-words.ts";
import type { PhoneDatabase } from "./database.ts";

export function syncSummary(db: PhoneDatabase): Promise<SyncSummary> {
  return db.transaction("r", db.outbox, db.syncStatus, async () => {
    const [waiting, refused, status] = await Promise.all([
      db.outbox.where("state").equals("queued").count(),
      db.outbox.where("state").equals("refused").count(),
      db.syncStatus.get(ONLY),
    ]);
    return { waiting, refused, lastSyncedAt: null, problem: null, ...status };
  });
}

/** In the order made. */
export async function unsentEntries(db: PhoneDatabase): Promise<OutboxEntry[]> {
  return (await db.outbox.toArray()).filter(({ state }) => state !== "acknowledged");
}
