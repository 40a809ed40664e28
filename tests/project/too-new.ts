import compat from "@mdn/browser-compat-data" with { type: "json" };
import { OLDEST } from "#browser/oldest.ts";

const { ios, ...others } = OLDEST;
const FLOOR = Object.entries({ ...others, safari_ios: ios });

const OWNERS = { Navigator: "navigator", Document: "document", Crypto: "crypto" };

function isInEveryBrowser({ __compat: { support } }): boolean {
  return FLOOR.every(([browser, oldest]) =>
    [support[browser] ?? []].flat().some((entry) => {
      const since = String(entry.version_added).replace("≤", "");
      const isPlain = !(entry.flags || entry.prefix || entry.alternative_name);
      return (
        isPlain && /^\d/.test(since) && since.localeCompare(oldest, "en", { numeric: true }) <= 0
      );
    }),
  );
}

/** How each thing in MDN's tables is written in code, and whether all the oldest browsers have it. */
function* spellings(): Generator<[string, boolean]> {
  for (const [owner, whole] of Object.entries({ ...compat.javascript.builtins, ...compat.api })) {
    if (!whole.__compat) continue;
    yield [owner, isInEveryBrowser(whole)];
    for (const [key, member] of Object.entries(whole)) {
      if (!member.__compat) continue;
      const [name, isThere] = [key.replace(/_static$/, ""), isInEveryBrowser(member)];
      yield [owner === "Window" ? name : `${OWNERS[owner] ?? owner}.${name}`, isThere];
      // A method is known by its name alone, so one short word could be anybody's.
      if (/[a-z][A-Z]/.test(name)) yield [`.${name}`, isThere];
    }
  }
}

const all = [...spellings()];
const present = new Set(all.filter(([, isThere]) => isThere).map(([name]) => name));
const absent = new Set(all.map(([name]) => name).filter((name) => !present.has(name)));

/** What `source` uses that one of the oldest browsers lacks. Followed by `?.`, it is allowed for. */
export function tooNewIn(source: string): string[] {
  const found = (pattern: RegExp) => [...source.matchAll(pattern)].map(([, name]) => name);
  const isOwn = (name: string) =>
    new RegExp(`(import [^;]*|function\\*? |class |const |let )\\b${name}\\b`).test(source);
  const used = [
    ...found(/(?<![.\w])(\w+\.\w+)\b(?!\?\.)/g),
    ...found(/(\.\w+)\(/g),
    ...found(/(?<![.\w])(\w+)(?:\(|\.\w)/g).filter((name) => absent.has(name) && !isOwn(name)),
  ];
  return [...new Set(used.filter((name) => absent.has(name)))];
}
