import { fold } from "#domain/formats/text.ts";

// A text as it was meant to be typed, so that the phrases need only one spelling of each word.

const SHORTHAND: Record<string, string> = {
  you: "u yall",
  your: "ur yer",
  please: "pls plz plse pleez",
  thanks: "thx thanx ty",
  text: "txt tex",
  texts: "txts texs",
  texting: "txting txtin texing textn",
  message: "msg",
  messages: "msgs",
  number: "num nbr",
  anymore: "anymor nomore",
  unsubscribe: "unsub",
  wrong: "rong wrng worng wrog",
  quit: "qiut quti",
  mensajes: "msj msjs",
  equivocado: "ekivocado ekibocado",
  basta: "vasta",
  "por favor": "porfavor porfa xfa xfavor",
  "opt out": "optout",
  "do not": "donot",
  "no mas": "nomas",
};

const IN_FULL = new Map(
  Object.entries(SHORTHAND).flatMap(([word, forms]) =>
    forms.split(" ").map((form) => [form, word] as const),
  ),
);

/** The words that are known despite a slip. */
const MENDED = `stop unsubscribe cancel remove delete texting messages message messaging sending
  number please contact interested mensajes mensaje numero equivocado manden envien`.split(/\s+/);

/** Words of their own that are one slip from those. */
const NOT_SLIPS = new Set(
  `top sop atop shop step slop stow stoop stomp strop stoa cancer remote removed deleted lumber
  lease plead pleased contract contacts ending spending pending bending lending mending seeding
  massage massages mande manda mandes mandan envie envian envies equivocada unsubscribed
  numbers numeros`.split(/\s+/),
);

/** One letter is missing, extra or wrong, or two have changed places. */
function isOneSlipFrom(typed: string, word: string): boolean {
  const at = [...word].findIndex((letter, place) => typed[place] !== letter);
  if (at < 0) return typed.length === word.length + 1;
  const [ours, theirs] = [word.slice(at), typed.slice(at)];
  const swapped = `${ours[1]}${ours[0]}${ours.slice(2)}`;
  return (
    [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1))
  );
}

function mend(typed: string): string {
  if (NOT_SLIPS.has(typed) || MENDED.includes(typed)) return typed;
  // No word has a letter three times in a row, so it is being shouted.
  const word = typed.replace(/(.)\1{2,}/g, "$1");
  if (/^(un|de)s[ub]{1,3}s?c?r?i?[bv]e?$/.test(word)) return "unsubscribe";
  if (/^s+t+o+p+$/.test(word) && word !== "stoop") return "stop";
  return IN_FULL.get(word) ?? MENDED.find((known) => isOneSlipFrom(word, known)) ?? word;
}

/** Punctuation, a dash, a new line or an emoji. */
const BREAK = /[.,;:!?¡¿…()\n–—]|\s-|-\s|\p{Extended_Pictographic}/u;

/** Its clauses, each as plain words with one space between them. */
export function clausesOf(text: string): string[] {
  return fold(text.normalize("NFKC"))
    .replace(/['`´\p{Format}]/gu, "")
    .replace(/(?<=[a-z])0(?=[a-z])/g, "o")
    .replace(/#(?!\w)/g, " number ")
    .replace(/\bun[ -](?=sub|stop)/g, "un")
    .split(BREAK)
    .map((clause) => (clause.match(/\p{Letter}+|\d+/gu) ?? []).map(mend).join(" "))
    .filter(Boolean);
}
