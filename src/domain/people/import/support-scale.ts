import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { fold } from "#domain/formats/text.ts";
import { undoNumberFormat } from "#domain/import/reach.ts";

const OURS = "(?:support(?:er|s|ive)?|yes|for|ourway)";
const THEIRS = "(?:oppos(?:e[sd]?|ition)|opponent|against|no|nonsupporter)";
const LEANS = "(?:lean(?:s|ing)?|weak|soft|likely|probabl[ey]|somewhat)";
const STRONG = "(?:strong(?:ly)?|definite(?:ly)?)?";

/** From level 1 to level 5. */
const WORDS = [
  STRONG + OURS,
  LEANS + OURS,
  "undecided|unsure|neutral|notsure",
  LEANS + THEIRS,
  STRONG + THEIRS,
].map((words) => new RegExp(`^(?:${words})$`));

/**
 * Our level for a cell, or null. Words outrank a number beside them, as in "5 - Strong Support": they say
 * which way the file counts. With `isReversed`, a bare 5 is the strongest.
 */
export function readSupport(cell: string, isReversed: boolean): number | null {
  const text = fold(undoNumberFormat(cell.normalize("NFKC").trim()));
  const number = Number(/^([1-5])(?:[.,]0+)?$/.exec(text)?.[1]);
  if (number) return isReversed ? 6 - number : number;
  const words = text.replace(/^[1-5](?!\d)|\([1-5]\)$/, "").replace(/[^a-z\d]/g, "");
  return WORDS.findIndex((pattern) => pattern.test(words)) + 1 || null;
}

const MOST_SHOWN = 12;

/** How each value of a column is read, the strongest first: “5”: Strongly against. */
export function describeScale(cells: string[], isReversed: boolean): string[] {
  const levelOf = (cell: string) => readSupport(cell, isReversed);
  const values = [...new Set(cells)].sort((a, b) => (levelOf(a) ?? 6) - (levelOf(b) ?? 6));
  const lines = values.slice(0, MOST_SHOWN).map((cell) => {
    const level = SUPPORT_LABELS[levelOf(cell) ?? 0] ?? "not understood, and left out";
    return `“${cell.slice(0, 40)}”: ${level}`;
  });
  return values.length > MOST_SHOWN ? [...lines, `and ${values.length - MOST_SHOWN} more`] : lines;
}
