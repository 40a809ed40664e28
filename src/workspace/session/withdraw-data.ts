import type { TokenOptions } from "#backend/tokens.ts";
import { canOnOwnGround } from "#domain/accounts/permissions.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { lockName } from "#sync/engine.ts";
import { replayState } from "#sync/replay.ts";
import { inTransaction, knownIds, receive, redraw } from "#sync/replica.ts";
import { sealLog } from "#sync/sealed-log.ts";

const NOT_MANAGED = { is_captain: false, priority_level: null, notes: null };

/**
 * For a session that the server has ended, perhaps because the phone is lost. Contacts, doors and
 * visits go, and the next sign-in pulls them afresh. What capture needs stays, and so does all
 * that the phone may yet have to send: its queue, its forms and, sealed, its log for a restore.
 */
function withdrawData(db: PhoneDatabase): Promise<void> {
  const replica = { db, tables: syncedTables };
  const store = async (...change: [table: string, rows: { id: string }[], gone: string[]]) =>
    redraw(replica, await receive(replica, ...change));

  return inTransaction(replica, async () => {
    if ((await replayState(replica)).sealingKey) await sealLog(replica);
    // With no lease nothing has been pulled since the last time. A deactivated phone has been swept.
    const lease = await db.lease.get(ONLY);
    if (!lease || lease.standing === "deactivated") return;

    for (const [table, { isLent }] of Object.entries(syncedTables)) {
      if (isLent) await store(table, [], await knownIds(replica, table));
    }
    const precincts = await db.precincts.toArray();
    await store(
      "precincts",
      precincts.map((precinct) => ({ ...precinct, ...NOT_MANAGED })),
      [],
    );
    await db.profiles.toCollection().modify((profile) => {
      profile.needs_code = canOnOwnGround(profile, "command_center.open");
    });
    await Promise.all([db.pullState.clear(), db.lease.clear()]);
  });
}

/** Under the sync lock, so that it never cuts into the first pull of the next sign-in. */
export function withdrawIfEnded(
  db: PhoneDatabase,
  { sessions, lock }: TokenOptions,
): Promise<void> {
  return lock(lockName({ db, tables: syncedTables }), async () => {
    if (!(await sessions.current())?.tokens) await withdrawData(db);
  });
}
