import { rowKey } from "./effect.ts";
import type { OutboxEntry } from "./records.ts";

/** A mutation depends on each earlier one that changed a row which it changes or needs. */
export function rowsUsed(entry: OutboxEntry): string[] {
  return [...entry.effects, ...entry.needs].map(rowKey);
}

/** The ids of queued mutations that wait behind one that is stuck. `entries` are in order. */
export function heldBehind(
  entries: OutboxEntry[],
  isStuck: (entry: OutboxEntry) => boolean,
): Set<string> {
  const stuckRows = new Set<string>();
  const held = new Set<string>();
  for (const entry of entries) {
    if (entry.state === "queued" && rowsUsed(entry).some((key) => stuckRows.has(key))) {
      held.add(entry.id);
    }
    if (held.has(entry.id) || isStuck(entry)) {
      for (const effect of entry.effects) stuckRows.add(rowKey(effect));
    }
  }
  return held;
}
