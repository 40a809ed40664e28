/** More than there are birth dates among the living. */
const MOST_CELLS = 50_000;

/** A long list repeats its dates, codes and towns, so each spelling is read only once. */
export function oncePerCell<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, { cell: string; value: Value }>();
  let last: { cell: string; value: Value } | undefined;
  return (cell) => {
    // Comparing is quicker than hashing, and many a column is the same from row to row.
    if (last?.cell !== cell) last = known.get(cell);
    if (last) return last.value;
    if (known.size >= MOST_CELLS) known.clear();
    // A copy, since a slice would keep its whole piece of the file in memory.
    const copy = [...cell].join("");
    last = { cell: copy, value: read(copy) };
    known.set(copy, last);
    return last.value;
  };
}
