import { plural } from "#domain/formats/text.ts";
import type { Standing } from "#domain/sync/lease.ts";
import { ONLY, type OutboxEntry } from "#domain/sync/records.ts";
import type { SyncSummary } from "#domain/sync/status-words.ts";
import type { PhoneDatabase } from "./database.ts";
import { isPhotoQueued } from "./photo-queries.ts";

/** For each table, the ids of the rows that have been set aside. */
export async function unreadableRows(db: PhoneDatabase): Promise<Record<string, string[]>> {
  return (await db.pullState.get(ONLY))?.unreadable ?? {};
}

export function syncSummary(db: PhoneDatabase): Promise<SyncSummary> {
  return db.transaction("r", db.outbox, db.syncStatus, db.pullState, db.photo, async () => {
    const [queued, refused, status, unreadable, hasPhoto] = await Promise.all([
      db.outbox.where("state").equals("queued").count(),
      db.outbox.where("state").equals("refused").count(),
      db.syncStatus.get(ONLY),
      unreadableRows(db),
      isPhotoQueued(db),
    ]);
    const waiting = queued + Number(hasPhoto);
    return {
      waiting,
      refused,
      unreadable: Object.values(unreadable).flat().length,
      lastSyncedAt: null,
      problem: null,
      ...status,
    };
  });
}

export async function standing(db: PhoneDatabase): Promise<Standing> {
  return (await db.lease.get(ONLY))?.standing ?? "good";
}

/** Short, since it travels in every sync and need only differ among one person's devices. */
export async function deviceId(db: PhoneDatabase): Promise<string> {
  const stored = await db.settings.get("device");
  if (stored) return stored;
  const made = crypto.randomUUID().slice(0, 8);
  await db.settings.put(made, "device");
  return made;
}

/** In the order made. */
export async function unsentEntries(db: PhoneDatabase): Promise<OutboxEntry[]> {
  return (await db.outbox.toArray()).filter(({ state }) => state !== "acknowledged");
}

/** What signing out would leave on this device, or null when it is nothing. */
export async function describeUnsentWork(db: PhoneDatabase): Promise<string | null> {
  const [{ waiting, refused }, drafts] = await Promise.all([syncSummary(db), db.drafts.count()]);
  const parts = [];
  if (waiting + refused > 0) parts.push(plural(waiting + refused, "unsent change"));
  if (drafts > 0) parts.push(plural(drafts, "unfinished form"));
  return parts.join(" and ") || null;
}
