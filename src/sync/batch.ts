import { type Clock, isSureOf } from "#domain/sync/clock.ts";
import { heldBehind, rowsUsed } from "#domain/sync/dependencies.ts";
import { rowKey } from "#domain/sync/effect.ts";
import type { PushedMutation } from "#domain/sync/protocol.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";

/** At three bytes a character, the most that UTF-8 takes, still under the server's 2 MB. */
const LARGEST_BATCH_CHARACTERS = 600_000;

type BatchOptions = { limit: number; clock: Clock; device: string; setAside: Set<string> };

/** The oldest mutations that can go now. `entries` are all the unsent ones, in order. */
export function nextBatch(
  entries: OutboxEntry[],
  { limit, clock, device, setAside }: BatchOptions,
): PushedMutation[] {
  const held = heldBehind(entries, (entry) => entry.state === "refused" || setAside.has(entry.id));
  const lastWriter = new Map<string, string>();
  const batch: PushedMutation[] = [];
  let characters = 0;

  for (const entry of entries) {
    const { id, name, version, input, seq, madeAt } = entry;
    if (entry.state !== "queued" || held.has(id) || setAside.has(id)) continue;

    const after = [...new Set(rowsUsed(entry).flatMap((key) => lastWriter.get(key) ?? []))];
    const mutation: PushedMutation = {
      id,
      name,
      version,
      input,
      device,
      seq,
      age_ms: clock.time - madeAt,
      after,
    };
    if (clock.isSet) mutation.clock_ms = clock.time;
    if (isSureOf(clock, madeAt)) mutation.is_time_sure = true;
    if (entry.isReplay) mutation.is_replay = true;
    characters += JSON.stringify(mutation).length;
    if (batch.length > 0 && characters > LARGEST_BATCH_CHARACTERS) break;

    for (const effect of entry.effects) lastWriter.set(rowKey(effect), id);
    if (batch.push(mutation) >= limit) break;
  }
  return batch;
}
