import type { OutboxEntry } from "./records.ts";

/** Whether a value is one of these ids, or is an object that has one as a field. */
function names(value: unknown, ids: Set<string>): boolean {
  const parts = typeof value === "object" && value !== null ? Object.values(value) : [value];
  return parts.some((part) => typeof part === "string" && ids.has(part));
}

/** For a mutation that lists several people. Its subject may name the one who has gone. */
function withOthersOnly(entry: OutboxEntry, ids: Set<string>): OutboxEntry {
  const fields = Object.entries(entry.input as object).map(([field, value]) => [
    field,
    Array.isArray(value) ? value.filter((item) => !names(item, ids)) : value,
  ]);
  const effects = entry.effects.filter(({ id }) => !ids.has(id));
  return { ...entry, input: Object.fromEntries(fields), effects, subject: "Several people" };
}

/** Drops what is about these ids, and takes them out of what is about others too. */
export function withoutErased(entries: OutboxEntry[], ids: Set<string>): OutboxEntry[] {
  if (ids.size === 0) return entries;
  return entries.flatMap((entry) => {
    if (names(entry.input, ids)) return [];
    const erased = entry.effects.filter(({ id }) => ids.has(id)).length;
    if (erased === 0) return [entry];
    return erased < entry.effects.length ? [withOthersOnly(entry, ids)] : [];
  });
}
