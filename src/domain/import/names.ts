import { tidyLine } from "#domain/formats/text.ts";

const GENERATION = /^(?:jr|sr|jnr|snr|ii|iii|iv|2nd|3rd|4th),?$/i;
const AFTER_A_NAME = /^(?:md|phd|dds|dvm|rn|cpa|esq|inc|llc|ltd|co),?$/i;

const isGeneration = (word: string) => GENERATION.test(word.replaceAll(".", ""));

export const isSuffix = (part: string) =>
  isGeneration(part) || AFTER_A_NAME.test(part.replaceAll(".", ""));

export function oneLine(text: string): string {
  return tidyLine(text).replace(/\s+/g, " ");
}

export function quoted(text: string): string {
  return `“${text.length > 60 ? `${oneLine(text.slice(0, 60))}…` : text}”`;
}

/** A nickname has two marks. One alone is a slip. */
export function withoutStrayQuote(text: string): string {
  if (!text.includes('"')) return text;
  return text.indexOf('"') === text.lastIndexOf('"') ? text.replace('"', "") : text;
}

/**
 * "Jr." may stand anywhere after the first word, and a degree only at the end. At least `fewest`
 * words are left as the name.
 */
export function splitOffSuffixes(text: string, fewest: number): { name: string; suffix: string } {
  if (!/[ ,]/.test(text) && (fewest > 0 || !isGeneration(text))) return { name: text, suffix: "" };
  const words = text.replace(/,(?=\S)/g, ", ").split(" ");
  const suffixes: string[] = [];
  for (let at = words.length - 1; at >= Math.min(fewest, 1) && words.length > fewest; at--) {
    const word = words[at] ?? "";
    const isDegree = at === words.length - 1 && at > 1 && isSuffix(word);
    if (isDegree || isGeneration(word)) suffixes.unshift(...words.splice(at, 1));
  }
  if (suffixes.length === 0) return { name: text, suffix: "" };
  return {
    name: words.join(" ").replace(/,$/, ""),
    suffix: suffixes.join(" ").replaceAll(",", ""),
  };
}

/** "Smith Jr., Pat" and "Smith, Pat Jr.". Null for "Pat Smith, Jr." and "Bob, the plumber". */
export function splitAtComma(name: string): Record<"given" | "surname" | "suffix", string> | null {
  const parts = name.split(",").map((part) => part.trim());
  const isApart = (part: string, at: number) => at > 0 && part.split(" ").every(isSuffix);
  const [last, first, ...more] = parts.filter((part, at) => !isApart(part, at));
  const hasMore = more.length > 1 || more.some((part) => !/^\p{Lu}\.?$/u.test(part));
  if (!last || !first || hasMore) return null;
  if (/^\p{Ll}/u.test(first) && /^\p{Lu}/u.test(last)) return null;
  const [given, surname] = [
    splitOffSuffixes([first, ...more].join(" "), 1),
    splitOffSuffixes(last, 1),
  ];
  const suffix = [surname.suffix, given.suffix, ...parts.filter(isApart)].filter(Boolean).join(" ");
  return { given: given.name, surname: surname.name, suffix };
}

export function firstNameFirst(name: string): string {
  const parts = splitAtComma(name);
  return parts ? `${parts.given} ${parts.surname} ${parts.suffix}`.trim() : name;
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
