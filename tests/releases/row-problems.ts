const INDEX_OR_ID = /^(\d+|[0-9a-f-]{36})$/;

/** The same value, but it tells `note` of each field that is read, at any depth. */
function watched(value, path: string, note) {
  if (value === null || typeof value !== "object") return value;
  return new Proxy(value, {
    get(target, key) {
      if (typeof key === "symbol" || key in Object.getPrototypeOf(target)) return target[key];
      const field = INDEX_OR_ID.test(key) ? path : `${path}.${key}`;
      note(field, target[key]);
      return watched(target[key], field, note);
    },
  });
}

const isEmpty = (value) => value == null || (Array.isArray(value) && value.length === 0);

/**
 * What keeps a phone from getting all that it expects of these rows. An optional column that has
 * gone parses well enough, so a field that no row fills is a problem too.
 */
export function problemsWith(table: string, parse, rows): string[] {
  if (rows.length === 0) return [`${table} has no rows`];
  const isFilled = new Map();
  const note = (field, value) => isFilled.set(field, isFilled.get(field) || !isEmpty(value));

  const refused = rows.flatMap((row) => {
    try {
      parse(watched(row, table, note));
      return [];
    } catch ({ issues }) {
      return issues.map(({ path, code }) => `${table}.${path.join(".")}: ${code}`);
    }
  });
  if (refused.length > 0) return [...new Set<string>(refused)];
  return [...isFilled].flatMap(([field, filled]) => (filled ? [] : `${field} is never filled`));
}
