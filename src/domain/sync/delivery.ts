import type { OutboxEntry } from "./records.ts";
import type { TableName } from "./tables.ts";

/** Where one row stands. */
export type Delivery =
  { state: "sent" | "on-phone" } | { state: "needs-attention"; refused: OutboxEntry };

/** The rows of one table that are not simply sent, oldest change first. */
export function unsentRows(entries: OutboxEntry[], table: TableName): Map<string, Delivery> {
  const rows = new Map<string, Delivery>();
  for (const entry of entries) {
    if (entry.state === "acknowledged") continue;
    for (const effect of entry.effects) {
      if (effect.table !== table || rows.get(effect.id)?.state === "needs-attention") continue;
      rows.set(
        effect.id,
        entry.state === "refused"
          ? { state: "needs-attention", refused: entry }
          : { state: "on-phone" },
      );
    }
  }
  return rows;
}
