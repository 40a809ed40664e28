import type { Failure } from "#domain/sync/outcome.ts";
import {
  otherGenerationSchema,
  type PushedMutation,
  type PushResult,
  pushResultsSchema,
} from "#domain/sync/protocol.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { nextBatch } from "./batch.ts";
import { readClock } from "./clock.ts";
import { type Cycle, giveWay } from "./cycle.ts";
import { knownGeneration, replayTo } from "./replay.ts";
import { Timeouts } from "./timeouts.ts";

/** No server's limit is this low, so a 413 for less is a proxy's fault, and the mutation may be applied. */
const ALWAYS_FITS_CHARACTERS = 8000;

/** A captive portal answers 200 too, so only a reply that names our mutation ids counts. */
function resultsFor(batch: PushedMutation[], reply: unknown): PushResult[] | null {
  const results = pushResultsSchema.safeParse(reply).data;
  const isOurs =
    results?.length === batch.length && results.every(({ id }, index) => id === batch[index]?.id);
  return isOurs ? results : null;
}

function answered(entry: OutboxEntry, result: PushResult): OutboxEntry {
  switch (result.status) {
    case "applied":
      return { ...entry, state: "acknowledged" };
    case "refused":
      return { ...entry, state: "refused", reason: result.reason };
    case "unknown":
      return { ...entry, reason: "unknown" };
    case "held":
      return { ...entry, reason: result.reason };
  }
}

/** In order. The acknowledged pile up until a pull, and a long import must not reread them. */
async function unacknowledged({ db }: Cycle): Promise<OutboxEntry[]> {
  const inState = (state: OutboxEntry["state"]) => db.outbox.where("state").equals(state).toArray();
  const entries = await db.transaction("r", db.outbox, () =>
    Promise.all([inState("queued"), inState("refused")]),
  );
  return entries.flat().sort((one, other) => one.seq - other.seq);
}

function storeResults({ db }: Cycle, read: OutboxEntry[], results: PushResult[]): Promise<unknown> {
  const byId = new Map(results.map((result) => [result.id, result]));
  const entries = read.flatMap((entry) => {
    const result = byId.get(entry.id);
    return result ? answered(entry, result) : [];
  });
  return db.transaction("rw", db.outbox, async () => {
    // Outside a sync a queued entry can only be removed, and one that was is not written back.
    const left = new Set(await db.outbox.where("state").equals("queued").primaryKeys());
    await db.outbox.bulkPut(entries.filter(({ seq }) => left.has(seq)));
  });
}

async function answersEmptyPush(
  { transport, signal }: Cycle,
  generation: string,
): Promise<boolean> {
  const reply = await transport.push({ mutations: [], generation }, signal);
  return reply.ok && resultsFor([], reply.value) !== null;
}

/** Sends everything that can go, oldest first. A failure leaves the rest queued. */
export async function push(cycle: Cycle): Promise<Failure | null> {
  const { transport, signal, pushPace } = cycle;
  const device = await cycle.deviceId();
  // Answered but still queued: asking again in this cycle would get the same answer.
  const setAside = new Set<string>();
  const timeouts = new Timeouts(cycle);
  let fits = Number.POSITIVE_INFINITY;

  while (true) {
    const limit = Math.min(pushPace.size, fits);
    const entries = await unacknowledged(cycle);
    const batch = nextBatch(entries, { limit, clock: await readClock(cycle), device, setAside });
    const [first] = batch;
    if (!first) {
      await timeouts.nothingIsLeft();
      return null;
    }

    const request = { mutations: batch, generation: await knownGeneration(cycle) };
    const reply = await pushPace.measure(batch.length, () => transport.push(request, signal));
    const other = reply.ok && otherGenerationSchema.safeParse(reply.value).data;
    if (other && other.generation !== request.generation) {
      await replayTo(cycle, other.generation);
      setAside.clear();
    } else if (reply.ok) {
      const results = resultsFor(batch, reply.value);
      if (!results) return { kind: "unreachable" };
      if (!(await giveWay(cycle))) return { kind: "unreachable" };
      await storeResults(cycle, entries, results);
      for (const { id, status } of results) {
        if (status === "unknown" || status === "held") setAside.add(id);
      }
      if (results.some(({ status }) => status === "applied")) await timeouts.anotherWasApplied();
    } else if (reply.failure.kind === "server-error" && reply.failure.isCancelled) {
      if (!(await answersEmptyPush(cycle, request.generation))) return reply.failure;
      // The pace has halved a larger batch, and so narrows it down to the one at fault.
      if (batch.length === 1) {
        setAside.add(first.id);
        await timeouts.met(first.id);
      }
    } else if (reply.failure.kind !== "too-large") {
      return reply.failure;
    } else if (batch.length > 1) {
      fits = Math.floor(batch.length / 2);
    } else if (JSON.stringify(first).length < ALWAYS_FITS_CHARACTERS) {
      return { kind: "server-error" };
    } else {
      // It can be split no further, and must not block the queue for ever.
      await storeResults(cycle, entries, [
        { id: first.id, status: "refused", reason: "too_large" },
      ]);
      fits = Number.POSITIVE_INFINITY;
    }
  }
}
