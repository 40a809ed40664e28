import { fold } from "#domain/formats/text.ts";

const UNACCENTED: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
};

/** As `private.plain`: "O’Bjørn" is "objorn". */
export function plain(text: string): string {
  return fold(text)
    .replace(/[æœßøłđðı]/g, (letter) => UNACCENTED[letter] ?? letter)
    .replaceAll("'", "");
}

export const wordsOf = (text: string): string[] => plain(text).match(/[\p{Letter}\d]+/gu) ?? [];

/** Whether so many letters added, dropped, replaced or swapped with a neighbor make one the other. */
export function isWithin(edits: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (edits === 0 || Math.abs(one.length - other.length) > edits) return false;

  let at = 0;
  while (one[at] === other[at]) at++;
  const after = (ours: number, theirs: number) =>
    isWithin(edits - 1, one.slice(at + ours), other.slice(at + theirs));
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}

/** One slip of the finger, in a word that is long enough to be known in spite of it. */
export function isSlip(one: string, other: string): boolean {
  return Math.max(one.length, other.length) >= 4 && isWithin(1, one, other);
}

/** More slips, the longer the word. */
export function isSimilar(one: string, other: string): boolean {
  const length = Math.max(one.length, other.length);
  return length >= 3 && isWithin(length >= 9 ? 3 : length >= 5 ? 2 : 1, one, other);
}
