import type { Row } from "#domain/sync/effect.ts";
import { aged, hasRunOut, LEASE_CHECK_MS, newLease } from "#domain/sync/lease.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { Cycle } from "./cycle.ts";
import { queueAcknowledged, replayState } from "./replay.ts";
import { inTransaction, type Replica, receive, redraw } from "./replica.ts";
import { sealLog } from "./sealed-log.ts";

type Heard = { isWhole: boolean; isDeactivated: boolean | undefined };

/** In the transaction that stores a page. What was locked is all back only after a whole pass. */
export async function renewLease({ db, now }: Cycle, heard: Heard): Promise<void> {
  const isStillLocked = !heard.isWhole && (await db.lease.get(ONLY))?.standing === "locked";
  const standing = heard.isDeactivated ? "deactivated" : isStillLocked ? "locked" : "good";
  await db.lease.put(newLease(standing, now()), ONLY);
}

/** Removed and not hidden, so that no clock brings them back. Says whether there were any. */
async function removeLentRows(replica: Replica): Promise<boolean> {
  const { db, tables } = replica;
  const shadows = await db.shadows.toArray();
  let hadAny = false;

  for (const [table, { isLent }] of Object.entries(tables)) {
    if (!isLent) continue;
    const covered = shadows.flatMap((shadow) => (shadow.table === table && shadow.row) || []);
    const rows = [...(await db.table<Row>(table).toArray()), ...covered];
    const ids = rows.filter(isLent).map(({ id }) => id);
    await redraw(replica, await receive(replica, table, [], ids));
    hadAny ||= ids.length > 0;
  }
  return hadAny;
}

/** It names those people too. The next sync opens it again. */
async function lockLog(replica: Replica): Promise<void> {
  // What no pull has brought back yet would leave the screen, so it waits to be sent once more.
  await queueAcknowledged(replica);
  await sealLog(replica);
}

/** It needs the sync lock: a pull in flight would put back the cursor that this forgets. */
export async function lockIfOverdue(cycle: Cycle): Promise<void> {
  const { db } = cycle;
  const now = cycle.now();
  const before = await db.lease.get(ONLY);
  if (!before || hasRunOut(before) || Math.abs(now - before.readAt) < LEASE_CHECK_MS) return;

  await inTransaction(cycle, async () => {
    const lease = aged(before, now);
    const isLocked = hasRunOut(lease) && (await removeLentRows(cycle));
    if (isLocked) await db.pullState.clear();
    if (isLocked && (await replayState(cycle)).sealingKey) await lockLog(cycle);
    await db.lease.put(isLocked ? { ...lease, standing: "locked" } : lease, ONLY);
  });
}
