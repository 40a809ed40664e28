import { fold } from "#domain/formats/text.ts";
import type { BallotStanding } from "./voter-facts.ts";

// What a ballot file's cells say. A word that is not here is reported, and never guessed at.

function wordsOf(cell: string): string {
  return fold(cell.normalize("NFKC"))
    .replace(/[^a-z\d]+/g, " ")
    .trim();
}

/** What an export writes for nothing, and for a day that it lacks. */
const NOTHING = /^(?:|null|none|n a|na|nan|nat|0?1 0?1 1900.*|1900 01 01.*|0{2,4} 00 0{2,4}.*)$/;

export function saysNothing(cell: string): boolean {
  return NOTHING.test(wordsOf(cell)) && /^[\w\s/:.#—–-]*$/.test(cell.normalize("NFKC"));
}

const GOOD = "returned|received|accepted|counted|voted|cast|cured|ok|valid|good|tabulated";
const HOW = "and|by|mail|in|person|early|absentee";

/** The first that fits. */
const STATUSES: Array<[BallotStanding, RegExp]> = [
  [
    "sent",
    /^(?:sent|mailed|issued|outstanding|out|unreturned|not (?:yet )?(?:returned|received))$/,
  ],
  [
    "requested",
    /^(?:requested|applied|(?:request|application) \w+ed|not (?:yet )?(?:sent|mailed))$/,
  ],
  ["returned", new RegExp(`^(?:${GOOD})(?: (?:${GOOD}|${HOW}))*$|^(?:deficiency|defect) cured$`)],
  ["void", /^(?:void(?:ed)?|spoiled|spoilt|cancell?ed|surrendered)$/],
  [
    "rejected",
    /^(?!.*\b(?:no|not|non|cured)\b).*\b(?:deficien|defect|reject)|^not (?:accepted|counted)$/,
  ],
];

export function readBallotStatus(cell: string): BallotStanding | undefined {
  const words = wordsOf(cell).replace(/^ballot /, "");
  // A refused request leaves them with no ballot at all.
  if (/^(?:request|application) (?:rejected|denied|cancell?ed|voided)$/.test(words)) return "void";
  return STATUSES.find(([, pattern]) => pattern.test(words))?.[0];
}

export function readYesOrNo(cell: string): boolean | undefined {
  const word = cell.normalize("NFKC").trim().toLowerCase();
  if (/^(?:-?1(?:[.,]0+)?|y|yes|t|true|x|v)$/.test(word)) return true;
  return /^(?:0(?:[.,]0+)?|n|no|f|false)$/.test(word) ? false : undefined;
}
