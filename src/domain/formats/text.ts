/** The same set as in `private.is_blank`: `\s` differs between the two languages. */
export const BLANKS =
  "\\u0001-\\u0020\\u007f-\\u00a0\\u1680\\u2000-\\u200f\\u2028-\\u202f\\u205f\\u3000\\ufeff";

const NOT_BLANK = new RegExp(`[^${BLANKS}]`);

export function isBlank(text: string): boolean {
  return !NOT_BLANK.test(text);
}

/** Counted as Postgres counts: an emoji is one character, not two. */
export function characterCount(text: string): number {
  return [...text].length;
}

export function hasControlCharacter(text: string): boolean {
  return [...text].some((character) => character < " ");
}

export function isStorable(text: string): boolean {
  return !text.includes("\0") && !/\p{Surrogate}/u.test(text);
}

/** Trimmed, and rid of the two things that Postgres cannot store: NUL and half an emoji. */
export function tidy(text: string): string {
  return text
    .replaceAll("\0", "")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .trim();
}

export function tidyLine(text: string): string {
  return (
    tidy(text)
      // Windows-1252 has no letters here, so these are halves of garbled ones: as spaces, they would hide.
      .replace(/[\x81\x8d\x8f\x90\x9d]/g, "\ufffd")
      .replace(/\p{Control}+/gu, " ")
      .trim()
  );
}

/** For matching only: "José O’Brien" and "jose o'brien" fold to the same. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

// The first use of Intl costs a slow phone a tenth of a second, so a page that is opening avoids it.

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

let collator: Intl.Collator | undefined;

/** Sorts "Ward 2" before "Ward 10". */
export function naturally(one: string, other: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(one, other);
}

export function formatMegabytes(bytes: number): string {
  return `${(Math.ceil(bytes / 100_000) / 10).toFixed(1)} MB`;
}

/** "k•••@example.com": enough for its owner to know it, and too little for the next person. */
export function maskEmail(email: string): string {
  const at = email.lastIndexOf("@");
  const [initial, ...rest] = email.slice(0, at);
  return `${rest.length > 1 ? initial : ""}•••${email.slice(at)}`;
}
