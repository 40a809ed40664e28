import { tidyLine } from "#domain/formats/text.ts";

const SUFFIX = /^(?:jr|sr|ii|iii|iv|md|phd|dds|dvm|rn|cpa|esq|inc|llc|ltd|co)$/i;

export const isSuffix = (part: string) => SUFFIX.test(part.replaceAll(".", ""));

export function oneLine(text: string): string {
  return tidyLine(text).replace(/\s+/g, " ");
}

/** "Smith, Pat" is Pat Smith. "Pat Smith, Jr." and "Bob, the plumber" are left as they are. */
export function firstNameFirst(name: string): string {
  const parts = name.split(",").map((part) => part.trim());
  const [last, first, ...more] = parts.filter((part, at) => at === 0 || !isSuffix(part));
  if (!last || !first || more.length > 0) return name;
  if (/^\p{Ll}/u.test(first) && /^\p{Lu}/u.test(last)) return name;
  return [first, last, ...parts.slice(1).filter(isSuffix)].join(" ");
}

/** The name in `"Pat Smith" <pat@example.com>`, or "". */
export function nameBeforeEmail(text: string): string {
  const name = text.slice(0, Math.max(text.indexOf("<"), 0)).trim();
  return name.replace(/^(["'])(.*)\1$/, "$2").replace(/\\(.)/g, "$1");
}

export function joinName(full: string, first: string, last: string): string {
  if (!full || (first && last)) return `${first} ${last}`.trim();
  // Beside "Last name", a column called "Name" holds first names.
  return last && !full.includes(last) ? `${full} ${last}` : full;
}
