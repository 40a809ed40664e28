import { english } from "./english.ts";
import type { Language } from "./language.ts";
import { spanish } from "./spanish.ts";
import { clausesOf } from "./spelling.ts";

// What is not plainly a request is left for a person to read, and holds campaign texts meanwhile.

export type Meaning = "stop" | "start" | "help" | "other";

export type Reading = { meaning: Meaning; language: Language["code"] };

const LANGUAGES = [english, spanish];

/** A phone's reaction to our text quotes it, small print and all. */
const REACTION =
  /^\s*(liked|loved|disliked|laughed at|emphasized|questioned|reacted \S+ to|\S{1,8} to|le (gust|encant)\S+) ["“].*["”]\s*$/isu;

/** Twilio passes on no more, which bounds the patterns' work. */
const LONGEST = 1600;

const SMALL_PRINT = /reply stop to end, help for help/gi;

const ONLY_STOP_SIGNS = /^\s*[🛑⛔🚫](?:[\s!.🛑⛔🚫]|\ufe0f)*$/u;

/** Spaces in the wrong places, or none: "S T O P", "Stoptextingme". */
const RUN_TOGETHER = /^(please)?(stop|unsubscribe)(stop|all|it|now|texting|me|please)*$/;

/** Capitals set the word apart, unless the one before shows that it belongs to the sentence. */
const ENDS_IN_CAPITALS =
  /[a-z](?<!\b(to|must|will|should|can|not|never|\w+n['’]?t|a|the|bus|truck|pit|next|last|first|non|full|[Ii]t)) STOP\W*$/;

function withoutFiller(clause: string): string {
  const isFiller = (word: string) => LANGUAGES.some(({ filler }) => filler.has(word));
  return clause
    .split(" ")
    .filter((word) => !isFiller(word))
    .join(" ");
}

function asksToStop(clause: string, { alone, phrases, negation }: Language): boolean {
  if (alone.test(withoutFiller(clause))) return true;
  return phrases.some((phrase) =>
    [...clause.matchAll(phrase)].some(({ index }) => !negation.test(clause.slice(0, index))),
  );
}

/** Whether a request to stop may ask for something that only staff can do. */
export function asksForMore(text: string): boolean {
  const words = clausesOf(text.slice(0, LONGEST)).join(" ");
  return LANGUAGES.some(({ beyondTexts }) => beyondTexts.some((phrase) => words.match(phrase)));
}

/** What someone means by a text to the campaign, in English or Spanish. */
export function readReply(text: string): Reading {
  const ownWords = REACTION.test(text) ? "" : text.slice(0, LONGEST).replace(SMALL_PRINT, "");
  const clauses = clausesOf(ownWords);
  // "Start?" and "End?" may ask about an event.
  const loneWords = text.includes("?") ? "" : withoutFiller(clauses.join(" "));

  for (const language of LANGUAGES) {
    const read = (meaning: Meaning): Reading => ({ meaning, language: language.code });
    if (language.onlyAlone.test(loneWords)) return read("stop");
    if (clauses.some((clause) => asksToStop(clause, language))) return read("stop");
    if (language.start.test(loneWords)) return read("start");
    if (language.help.test(clauses.join(" ").replace(/ ?(please|por favor|me) ?/g, ""))) {
      return read("help");
    }
  }

  const isStop =
    ONLY_STOP_SIGNS.test(ownWords) ||
    ENDS_IN_CAPITALS.test(ownWords) ||
    RUN_TOGETHER.test(ownWords.toLowerCase().replace(/[^a-z]/g, ""));
  return { meaning: isStop ? "stop" : "other", language: "en" };
}
