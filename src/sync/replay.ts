import { withoutErased } from "#domain/sync/erasure.ts";
import { FIRST_GENERATION } from "#domain/sync/protocol.ts";
import { ONLY, type OutboxEntry, type ReplayState } from "#domain/sync/records.ts";
import { cover, inTransaction, type Replica, redraw } from "./replica.ts";

/** How long the phone keeps what the server has applied. The days are the server's. */
export const REPLAY_DAYS = 14;

export async function replayState({ db }: Replica): Promise<ReplayState> {
  return (await db.replayState.get(ONLY)) ?? { generation: FIRST_GENERATION, erased: {} };
}

export async function knownGeneration(replica: Replica): Promise<string> {
  return (await replayState(replica)).generation;
}

/** In the transaction that stores a page: logs what it retired, and drops the old and the erased. */
export async function keepForReplay(
  replica: Replica,
  retired: OutboxEntry[],
  { day, erased: justErased }: { day: number; erased: string[] },
): Promise<void> {
  const { db } = replica;
  const oldestDay = day - REPLAY_DAYS;
  const [state] = await Promise.all([
    replayState(replica),
    db.replayLog.where("day").below(oldestDay).delete(),
  ]);

  const remembered = Object.entries(state.erased).filter(([, heardOn]) => heardOn >= oldestDay);
  const erased = Object.fromEntries([...justErased.map((id) => [id, day]), ...remembered]);
  const ids = new Set(Object.keys(erased));
  if (justErased.length > 0) {
    await db.replayState.put({ ...state, erased }, ONLY);
    await db.replayLog.toCollection().modify((record) => {
      record.entries = withoutErased(record.entries, ids);
    });
  }
  if (retired.length > 0) await db.replayLog.add({ day, entries: withoutErased(retired, ids) });
}

export function asReplay(entry: OutboxEntry): OutboxEntry {
  return { ...entry, state: "queued", reason: undefined, isReplay: true };
}

/** In the caller's transaction: puts what had left the queue back in its old place, and shows it. */
export async function queueAgain(replica: Replica, retired: OutboxEntry[]): Promise<void> {
  await replica.db.outbox.bulkPut(retired.map(asReplay));
  const effects = retired.flatMap((entry) => entry.effects);
  await cover(replica, effects);
  await redraw(replica, effects);
}

/** Gives how many. */
export async function queueAcknowledged({ db }: Replica): Promise<number> {
  const acknowledged = await db.outbox.where("state").equals("acknowledged").toArray();
  await db.outbox.bulkPut(acknowledged.map(asReplay));
  return acknowledged.length;
}

/**
 * Queues again all that an earlier generation applied, and gives how many.
 * The server's receipts tell which it still has.
 */
export function replayTo(replica: Replica, generation: string): Promise<number> {
  const { db } = replica;
  return inTransaction(replica, async () => {
    const retired = (await db.replayLog.toArray()).flatMap(({ entries }) => entries);
    const acknowledged = await queueAcknowledged(replica);
    await queueAgain(replica, retired);
    await db.replayLog.clear();
    await db.replayState.put({ ...(await replayState(replica)), generation }, ONLY);
    return retired.length + acknowledged;
  });
}
