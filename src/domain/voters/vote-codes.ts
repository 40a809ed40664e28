import { type CodeReader, codeReader } from "./codes.ts";
import { readParty } from "./party.ts";
import type { VOTE_METHODS } from "./voter-facts.ts";

/** `party` is an initial, or "". */
export type Mark = { method: keyof typeof VOTE_METHODS; party: string };

const readMethod = codeReader<Mark["method"] | false>([
  [
    "P",
    "p|ip|ed|polls?|pollvote|atthepolls|pollingplace|inperson|electionday(?:inperson)?|precinct",
  ],
  ["A", "a|ab|abs|m|vbm|absentee(?:ballot|bymail)?|(?:vote)?(?:by)?mail(?:in|ed|ballot)?"],
  ["E", "e|ev|s|early(?:vote|voting|inperson)?|absenteeinperson|inpersonabsentee|satellite"],
  ["V", "q|prov|provisional(?:ballot)?"],
  ["U", "y|yes|x|v|u|t|true|1|10|voted"],
  [false, "n|no|f|false|0|00|dnv|didnotvote|notvoted|noteligible|ineligible|notregistered"],
]);

/** A method and a party in one cell: "AD", "D-A" or "Absentee Democrat". */
function readBoth(text: string): Mark | null {
  const words = /^[a-z]{2}$/i.test(text) ? [...text] : text.split(/[^a-z]+/i).filter(Boolean);
  if (words.length !== 2) return null;
  for (const [one = "", other = ""] of [words, [...words].reverse()]) {
    const [method, party] = [readMethod(one), readParty(other)];
    if (method && party) return { method, party: party.charAt(0) };
  }
  return null;
}

/** How someone voted, or false if the cell says that they did not. */
export function markReader(isPrimary: boolean): CodeReader<Mark | false> {
  return (text) => {
    // In a primary, "ED" is as likely an early Democrat as election day.
    if (isPrimary && /^ed$/i.test(text.trim())) return { method: "U", party: "" };
    const method = readMethod(text);
    if (method !== null) return method && { method, party: "" };
    if (!isPrimary) return null;
    const party = readParty(text);
    return party ? { method: "U", party: party.charAt(0) } : readBoth(text.trim());
  };
}
