/** More than there are birth dates among the living. */
const MOST_CELLS = 50_000;

/** A long list repeats its dates, codes and towns, so each spelling is read only once. */
export function oncePerCell<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    const found = known.get(cell);
    if (found !== undefined || known.has(cell)) return found as Value;
    if (known.size >= MOST_CELLS) known.clear();
    // A copy, since a slice would keep its whole piece of the file in memory.
    const copy = [...cell].join("");
    const value = read(copy);
    known.set(copy, value);
    return value;
  };
}
