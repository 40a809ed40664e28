import { withoutErased } from "#domain/sync/erasure.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { asReplay, replayState } from "./replay.ts";
import { cover, type Replica, redraw } from "./replica.ts";
import { openSealed } from "./sealed-log.ts";

// A restore can lose an account. Its owner makes another, and this phone's work for the first passes to it.

/** All that it sent or still held, in the order made, ready to be queued. */
export async function allWorkOf(
  earlier: Replica,
  keys: Record<string, string>,
): Promise<OutboxEntry[]> {
  const { db } = earlier;
  const { sealed = [], erased } = await replayState(earlier);
  const opened = await openSealed(sealed, keys);
  const log = [...opened.flatMap((work) => work.log), ...(await db.replayLog.toArray())];
  const queue = [...opened.flatMap((work) => work.acknowledged), ...(await db.outbox.toArray())];

  const sent = [
    ...log.flatMap(({ entries }) => entries),
    ...queue.filter(({ state }) => state === "acknowledged"),
  ];
  return [
    ...withoutErased(sent, new Set(Object.keys(erased))).map(asReplay),
    ...queue.filter(({ state }) => state !== "acknowledged"),
  ].sort((one, other) => one.seq - other.seq);
}

/** In the caller's transaction: queues it ahead of all that this account has done. */
export async function queueFirst(heir: Replica, work: OutboxEntry[]): Promise<void> {
  const { db } = heir;
  const logged = (await db.replayLog.toArray()).flatMap(({ entries }) => entries);
  const own = [...logged, ...(await db.outbox.toArray())];
  const first = own.reduce((least, { seq }) => Math.min(least, seq), 0) - work.length;
  await db.outbox.bulkPut(work.map((entry, place) => ({ ...entry, seq: first + place })));

  const effects = work.flatMap((entry) => entry.effects);
  await cover(heir, effects);
  await redraw(heir, effects);
}
