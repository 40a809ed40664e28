import { nextTime } from "#domain/sync/clock.ts";
import { type Effect, rowKey } from "#domain/sync/effect.ts";
import type { Intent, OutboxEntry } from "#domain/sync/records.ts";
import { readClock, storeClock, type Timepieces } from "./clock.ts";
import { cover, coverNew, inTransaction, type Replica, redraw } from "./replica.ts";

export type Outbox = {
  /**
   * Queues the intents and shows their effects, all or none. It resolves once they are on
   * disk. `alongside` runs in the same transaction: clearing a draft, say.
   */
  record(intents: Intent[], alongside?: () => Promise<unknown>): Promise<void>;
  /** Sends refused mutations again as they are. */
  retry(...ids: string[]): Promise<void>;
  /**
   * Puts a corrected mutation in a refused one's place in the queue, or with null nothing.
   * `absorbed` are those held behind it whose changes it includes: they would undo the fix.
   * `amend` corrects each later one that copied something from it, and gives null for the rest.
   */
  fix(
    id: string,
    intent: Intent | null,
    absorbed?: string[],
    amend?: (later: OutboxEntry) => Intent | null,
  ): Promise<void>;
  /** Drops a refused mutation, with the later changes to any row that it would have created. */
  discard(id: string): Promise<void>;
};

export type OutboxOptions = Replica & Timepieces & { newId(): string; onQueued(): void };

function discardedWith(refused: OutboxEntry, later: OutboxEntry[]): OutboxEntry[] {
  const created = new Set(refused.effects.filter(({ kind }) => kind === "create").map(rowKey));
  return later.filter(({ effects }) => effects.some((effect) => created.has(rowKey(effect))));
}

export function createOutbox(options: OutboxOptions): Outbox {
  const { db, newId, onQueued } = options;

  function toEntry(intent: Intent, madeAt: number): Omit<OutboxEntry, "seq"> {
    return { ...intent, id: newId(), madeAt, effects: intent.effects(madeAt), state: "queued" };
  }

  async function coverAll(effects: Effect[]): Promise<void> {
    const created = effects.filter((effect) => effect.kind === "create");
    for (const table of new Set(created.map((effect) => effect.table))) {
      const rows = created.flatMap((effect) => (effect.table === table ? effect.row : []));
      await coverNew(options, table, rows);
    }
    const changes = effects.filter(({ kind }) => kind !== "create");
    if (changes.length > 0) await cover(options, changes);
  }

  async function write(work: () => Promise<unknown>): Promise<void> {
    await inTransaction(options, work);
    onQueued();
  }

  // A refused mutation is in no request, so changing it cannot race a sync. Another tab
  // may have dealt with it first.
  function changeRefused(id: string, change: (entry: OutboxEntry) => Promise<unknown>) {
    return write(async () => {
      const entry = await db.outbox.get({ id });
      if (entry?.state === "refused") await change(entry);
    });
  }

  return {
    record: (intents, alongside) =>
      write(async () => {
        const clock = await readClock(options);
        const first = nextTime(clock);
        const entries = intents.map((intent, index) => toEntry(intent, first + index));
        const effects = entries.flatMap((entry) => entry.effects);
        // Together, because each trip to IndexedDB delays "Saved". Any failure undoes them all.
        await Promise.all([
          alongside?.(),
          db.outbox.bulkAdd(entries),
          coverAll(effects),
          storeClock(options, { ...clock, latest: first + entries.length - 1 }),
        ]);
      }),

    retry: (...ids) =>
      write(() =>
        db.outbox
          .where("id")
          .anyOf(ids)
          .and(({ state }) => state === "refused")
          .modify({ state: "queued", reason: undefined }),
      ),

    fix: (id, intent, absorbed = [], amend = () => null) =>
      changeRefused(id, async (refused) => {
        await db.outbox
          .where("id")
          .anyOf([id, ...absorbed])
          .delete();
        const fixed: OutboxEntry[] = intent
          ? [{ ...toEntry(intent, refused.madeAt), seq: refused.seq }]
          : [];
        for (const later of await db.outbox.where("seq").above(refused.seq).toArray()) {
          const amended = amend(later);
          if (amended) fixed.push({ ...later, ...amended, effects: amended.effects(later.madeAt) });
        }
        await db.outbox.bulkPut(fixed);
        const effects = fixed.flatMap((entry) => entry.effects);
        await cover(options, effects);
        await redraw(options, [...refused.effects, ...effects]);
      }),

    discard: (id) =>
      changeRefused(id, async (refused) => {
        const later = await db.outbox.where("seq").above(refused.seq).toArray();
        const dropped = [refused, ...discardedWith(refused, later)];
        await db.outbox.bulkDelete(dropped.map(({ seq }) => seq));
        await redraw(
          options,
          dropped.flatMap(({ effects }) => effects),
        );
      }),
  };
}
