import { useState } from "react";

export type RowKeys = ReadonlyMap<string, number>;

/**
 * A row that stays keeps its key, so that focus and a tap stay with their person. A new one takes
 * the key of one that left, because rewriting a row costs a search less than replacing it.
 */
export function nextRowKeys(before: RowKeys, ids: string[]): RowKeys {
  const kept = new Set(ids.map((id) => before.get(id)));
  const free = [...before.values()].filter((key) => !kept.has(key)).reverse();
  let highest = [...before.values()].reduce((a, b) => Math.max(a, b), -1);
  return new Map(ids.map((id) => [id, before.get(id) ?? free.pop() ?? ++highest]));
}

export function useRowKeys(ids: string[]): RowKeys {
  const [before, remember] = useState<RowKeys>(() => nextRowKeys(new Map(), ids));
  if (ids.every((id) => before.has(id))) return before;
  const keys = nextRowKeys(before, ids);
  remember(keys);
  return keys;
}
