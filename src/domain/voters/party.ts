import { codeReader } from "./codes.ts";

export const PARTIES = [
  "Democrat",
  "Republican",
  "Libertarian",
  "Green",
  "No Party",
  "Other",
] as const;

export type Party = (typeof PARTIES)[number];

const readCode = codeReader<Party>([
  ["Democrat", "d|dem|dems|democrat(?:s|ic)?|dfl|democraticfarmerlabor|democraticnpl"],
  ["Republican", "r|rep|gop|republicans?"],
  ["Libertarian", "l|lp|lib|lbt|lbn|lbr|lpf|libertarians?"],
  ["Green", "g|gre|grn|greens?|(?:iowa|pacific)green|greenrainbow"],
  [
    "No Party",
    "n|np|npa|npp|nop|no|non|none|no(?:preference|affiliation)|nonpartisan|nonaffiliated",
  ],
  ["No Party", "u|un|una|unaf|uaf|nav|blk|unaffiliated|notaffiliated|unenrolled|undeclared"],
  ["No Party", "i|ind|independent|dts|decline[ds]?tostate"],
  ["Other", "o|oth|others?|minor|third|cst|constitution|conservative|reform|forward|alliance"],
  ["Other", "nlb|nolabels|wfp|workingfamilies|aip|americanindependent|independence|naturallaw"],
  ["Other", "socialist(?:workers)?|peace(?:and)?freedom|wethepeople|legalmarijuananow"],
]);

/** Undefined where the list does not say, and null for a code that is not known. */
export function readParty(text: string): Party | null | undefined {
  const name = text.replace(/party/gi, "");
  const party = readCode(name);
  // "Pirate Party" is some party, but "X" could stand for any, or for none.
  return party === null && name !== text ? "Other" : party;
}
