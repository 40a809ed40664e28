import { headerKey } from "#domain/import/column-names.ts";
import { electionTuesday, readDay, wholeYear } from "./list-dates.ts";
import type { ElectionKind } from "./voter-facts.ts";

/** The columns that tell of one election. */
export type ElectionColumns = {
  kind: ElectionKind;
  /** With a `day`, its cell says whether they voted. With none, the cell holds the day. */
  at: number;
  day?: string;
  method?: number;
  party?: number;
};

type Named = { kind: ElectionKind; day: string | null; part: "at" | "method" | "party" };

const KINDS: Array<[ElectionKind, string]> = [
  ["general", "general|gen"],
  ["primary", "(?:presidential)?primary|prim|pri"],
  ["city_school", "cityschool|city|school|municipal|local"],
  ["special", "special"],
];

const KIND = KINDS.map(([, words]) => words).join("|");
const METHOD = "(?:voter)?(?:vote|voting)?method|ballottype|votetype";
const PARTY = "(?:ballot)?party|blt";

/** Iowa's GENERAL_ELECTION_DATE and GENERAL_VOTERVOTEMETHOD, which a spreadsheet may have numbered. */
const OF_A_PAIR = new RegExp(`^(${KIND})(?:(electiondate)|${METHOD})\\d?\\d?$`);
const PAIRS_PARTY = /^politicalparty\d?\d?$/;

const DATE_OR_YEAR = /\d{1,4}[/._ -]\d\d?[/._ -]\d{2,4}|\d{8}|\d{4}|\d\d/;
const AROUND_THE_DATE = new RegExp(
  `^(?:vh|voted(?:in)?)?(${METHOD})?(${KIND})(?:election)?(?:(${METHOD})|(${PARTY}))?$`,
);

function kindCalled(word: string): ElectionKind | undefined {
  return KINDS.find(([, words]) => new RegExp(`^(?:${words})$`).test(word))?.[0];
}

/** The law fixes the day of a general election everywhere, and of these two others in Iowa. */
function dayInYear(word: string, year: number, isIowa: boolean): string | null {
  const isEven = year % 2 === 0;
  if (word.startsWith("gen")) return electionTuesday(year, 11);
  if (isIowa && isEven && word.startsWith("pri")) return electionTuesday(year, 6);
  if (isIowa && !isEven && /^(?:city|municipal)/.test(word)) return electionTuesday(year, 11);
  return null;
}

/** Of a header such as General24, Primary22Party, GENERAL-11/05/2024 or General_2024_11_05. */
export function electionNamed(header: string, isIowa: boolean): Named | null {
  const when = DATE_OR_YEAR.exec(header)?.[0];
  if (!when) return null;
  const words = headerKey(header.replace(when, " "))
    .replace(/^(vh)?g$/, "general")
    .replace(/^(vh)?p$/, "primary");
  const [, methodBefore, word = "", methodAfter, party] = AROUND_THE_DATE.exec(words) ?? [];
  const kind = kindCalled(word);
  if (!kind) return null;

  const latest = new Date().getFullYear() + 4;
  const year = wholeYear(Number(when), latest);
  const isYear = when.length <= 4 && year > 1950 && year <= latest;
  const day = isYear ? dayInYear(word, year, isIowa) : readDay(when.replaceAll("_", "-"), latest);
  // November of an odd year elects councils and boards, and is none of "the last four generals".
  const isLocal = kind === "general" && Number(day?.slice(0, 4)) % 2 === 1;
  const method = methodBefore ?? methodAfter;
  return {
    kind: isLocal ? "city_school" : kind,
    day,
    part: party ? "party" : method ? "method" : "at",
  };
}

/** The nth method of a kind of election belongs to its nth date, and so does a primary's party. */
function findPairs(headers: string[]): ElectionColumns[] {
  const keys = headers.map(headerKey);
  const columns = keys.flatMap((key, at) => {
    const [, word = "", date] = OF_A_PAIR.exec(key) ?? [];
    const kind = kindCalled(word);
    return kind ? [{ kind, word, at, isDate: date !== undefined }] : [];
  });
  const dates = columns.filter(({ isDate }) => isDate);
  const primaries = dates.filter(({ kind }) => kind === "primary");
  // One before them all is the voter's own party.
  const parties = [...keys.keys()].filter((at) => PAIRS_PARTY.test(keys[at] ?? ""));
  const ofPrimaries =
    keys.includes("party") && parties.length === primaries.length
      ? parties
      : parties.filter((at) => primaries.some((primary) => primary.at < at));

  return dates.map((date) => {
    const { kind, word, at } = date;
    const nth = dates.filter((other) => other.word === word).indexOf(date);
    const method = columns.filter((other) => other.word === word && !other.isDate)[nth]?.at;
    return { kind, at, method, party: ofPrimaries[primaries.indexOf(date)] };
  });
}

function findNamed(headers: string[], isIowa: boolean): ElectionColumns[] {
  const columns = headers.flatMap((header, at) => {
    const named = OF_A_PAIR.test(headerKey(header)) ? null : electionNamed(header, isIowa);
    return named?.day ? [{ ...named, day: named.day, at }] : [];
  });
  return columns.flatMap(({ kind, day, at, part }) => {
    const column = (wanted: Named["part"]) =>
      columns.find((other) => other.day === day && other.part === wanted)?.at;
    const leads = part === "at" || at === (column("at") ?? column("method") ?? column("party"));
    return leads ? [{ kind, day, at, method: column("method"), party: column("party") }] : [];
  });
}

/** Every election whose day can be known. */
export function findElectionColumns(headers: string[], isIowa: boolean): ElectionColumns[] {
  return [...findPairs(headers), ...findNamed(headers, isIowa)];
}

export function columnsOf({ at, method, party }: ElectionColumns): number[] {
  return [at, method, party].filter((column) => column !== undefined);
}
