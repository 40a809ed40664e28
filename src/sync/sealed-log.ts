import { Dexie } from "dexie";
import { withoutErased } from "#domain/sync/erasure.ts";
import type { Failure } from "#domain/sync/outcome.ts";
import { keysSchema } from "#domain/sync/protocol.ts";
import { ONLY, type OutboxEntry, type Retired, type Sealed } from "#domain/sync/records.ts";
import { seal, unseal } from "#domain/sync/sealing.ts";
import type { Cycle } from "./cycle.ts";
import { queueAgain, replayState } from "./replay.ts";
import { inTransaction, type Replica, redraw } from "./replica.ts";

// The replay log of someone whose session has ended, or who was deactivated. A restore may still need it, and
// nobody who picks up the phone may read it. Only the server can give its key again.

/** `generation` is of the database that applied it all. */
export type SentWork = { generation: string; log: Retired[]; acknowledged: OutboxEntry[] };

/** In the caller's transaction: seals all that the server has applied, and forgets the key. */
export async function sealLog(replica: Replica): Promise<void> {
  const { db } = replica;
  const { sealingKey, ...state } = await replayState(replica);
  const acknowledged = db.outbox.where("state").equals("acknowledged");
  const work: SentWork = {
    generation: state.generation,
    log: await db.replayLog.toArray(),
    acknowledged: await acknowledged.toArray(),
  };

  await Promise.all([db.replayLog.clear(), acknowledged.delete()]);
  await redraw(
    replica,
    work.acknowledged.flatMap(({ effects }) => effects),
  );
  if (!sealingKey) return;
  const isEmpty = work.log.length + work.acknowledged.length === 0;
  const added = isEmpty ? [] : [await Dexie.waitFor(seal(work, sealingKey))];
  await db.replayState.put({ ...state, sealed: [...(state.sealed ?? []), ...added] }, ONLY);
}

/** What these keys cannot open was sealed for a database that is no more, and is left out. */
export async function openSealed(
  sealed: Sealed[],
  keys: Record<string, string>,
): Promise<SentWork[]> {
  const opened = await Promise.all(
    sealed.map((one) => unseal<SentWork>(one, keys[one.label] ?? "")),
  );
  return opened.filter((work) => work !== null);
}

async function putBack(replica: Replica, work: SentWork, today: number): Promise<void> {
  const { generation, erased } = await replayState(replica);
  const ids = new Set(Object.keys(erased));
  const records = [...work.log, { day: today, entries: work.acknowledged }]
    .map(({ day, entries }) => ({ day, entries: withoutErased(entries, ids) }))
    .filter(({ entries }) => entries.length > 0);

  // A deactivated person's phone goes on syncing, so it can have met a restore meanwhile.
  if (work.generation === generation) await replica.db.replayLog.bulkAdd(records);
  else
    await queueAgain(
      replica,
      records.flatMap(({ entries }) => entries),
    );
}

/**
 * Comes before the push. So nothing is acknowledged that a sign-out with no signal could not seal,
 * and new work never overtakes the sealed work that it builds on.
 */
export async function exchangeKeys(cycle: Cycle): Promise<Failure | null> {
  const { generation, sealingKey, sealed = [] } = await replayState(cycle);
  // A backup that is older than the campaign's secret comes back with another.
  if (sealingKey?.generation === generation && sealed.length === 0) return null;

  const labels = sealed.map(({ label }) => label);
  const reply = await cycle.transport.keys({ labels }, cycle.signal);
  if (!reply.ok) return reply.failure;
  const given = keysSchema.safeParse(reply.value).data;
  if (!given) return { kind: "unreachable" };

  const { label, key, keys, ticket, day } = given;
  const opened = keys ? await openSealed(sealed, keys) : [];
  await inTransaction(cycle, async () => {
    for (const work of opened) await putBack(cycle, work, day);
    const changes = { sealingKey: { label, key, generation }, sealed: keys ? [] : sealed, ticket };
    await cycle.db.replayState.put({ ...(await replayState(cycle)), ...changes }, ONLY);
  });
  return null;
}
