/** How people ask to be left alone in one language. Each pattern is tried on a clause of `clausesOf`. */
export type Language = {
  code: "en" | "es";
  /** Words that add nothing to a request, such as "please". */
  filler: Set<string>;
  /** A request when, but for filler, it is a whole clause. */
  alone: RegExp;
  /** The same, but so common a word that it must be the whole text. */
  onlyAlone: RegExp;
  /** Requests wherever they stand. */
  phrases: RegExp[];
  /** What turns around a phrase that follows it, as in "don't take me off". */
  negation: RegExp;
  /** Words that may ask for more than an end to texts: to e-mail, calls or visits, or an erasure. */
  beyondTexts: RegExp[];
  start: RegExp;
  help: RegExp;
};

/** A pattern for any one of these, which may be patterns themselves. A comma and a space part them. */
export function any(choices: string): string {
  return `(?:${choices.trim().replace(/,\s+/g, "|")})`;
}

/** These, one after another, with a space between. */
export const inTurn = (...parts: string[]) => parts.join(" ");

/** Up to so many words, each with its space. */
export const words = (most: number) => `(?:\\w+ ){0,${most}}`;

export const wordSet = (list: string) => new Set(list.trim().split(/\s+/));

/** One or more of these, and nothing else. */
export function only(choices: string): RegExp {
  return new RegExp(`^${any(choices)}(?: ${any(choices)})*$`);
}

export function phrases(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`\\b${pattern}\\b`, "g"));
}
