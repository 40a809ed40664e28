import type { VoterFacts } from "./voter-facts.ts";

// The words and letters that lists use for a fact with few values.

/** Undefined where the list does not say, and null for a code that is not known. */
export type CodeReader<Value> = (text: string) => Value | null | undefined;

const NOT_SAID = /^(?:|unk|unknown|na|null|notgiven|notprovided|notspecified|unspecified)$/;

/** Each spelling is of a whole cell, in small letters and digits only. The first that fits wins. */
export function codeReader<Value>(
  spellings: Array<[Value | undefined, string]>,
): CodeReader<Value> {
  const patterns = spellings.map(([value, text]) => ({ value, form: new RegExp(`^(?:${text})$`) }));
  return (text) => {
    const key = text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{Letter}\d]/gu, "");
    if (NOT_SAID.test(key)) return undefined;
    const known = patterns.find(({ form }) => form.test(key));
    return known ? known.value : null;
  };
}

export const readSex = codeReader<NonNullable<VoterFacts["sex"]>>([
  ["F", "f|female|woman"],
  ["M", "m|male|man"],
  ["X", "x|o|other|nb|nonbinary"],
  [undefined, "u|undesignated|undisclosed|declined|prefernotto(?:say|answer)"],
]);

const ENDED =
  "cancel|remov|purge|deceased|dead|dropped|delet|denied|rejected|terminated|revoked|void|" +
  "ineligible|notregistered|unregistered|movedout|merged|duplicate";

// An inactive voter may still vote, whatever reason follows the word.
export const readStatus = codeReader<NonNullable<VoterFacts["status"]>>([
  ["inactive", "i|ina|inact|(?:registered)?inactive.*|confirmation|s|suspense|suspended"],
  ["active", "a|act|active.*|registered(?:active)?"],
  ["pending", "p|pend|pending.*|incomplete.*|prereg.*|applicant"],
  ["cancelled", `c|x|r|d|can|canc|cxl|rem|dec|del|(?:voter|registration)?(?:${ENDED}).*`],
]);

export const readYesOrNo = codeReader<boolean>([
  [true, "y|yes|t|true|1|10|x|d|deceased|dead"],
  [false, "n|no|f|false|0|00"],
]);

const DISTRICT = /^\D*?0*(\d{1,4})(?:[.,]0+|st|nd|rd|th|([a-z]))?(?: \D*)?$/i;

/** "04", "CD 4" and "4th District" are all "4". */
export const readDistrict: CodeReader<string> = (text) => {
  const written = text.normalize("NFKC").trim();
  if (/^(?:al|at[ -]?large)$/i.test(written)) return "At large";
  const [, number, letter = ""] = DISTRICT.exec(written) ?? [];
  if (number) return number === "0" ? undefined : number + letter.toUpperCase();
  return NOT_SAID.test(written.toLowerCase().replace(/\W/g, "")) ? undefined : null;
};
