import { headerKey } from "#domain/import/column-names.ts";
import { hasText, type Row, Unreadable } from "#domain/import/table.ts";
import { readBallotStatus, saysNothing } from "./ballot-words.ts";
import { holdsDate, isBirthColumn } from "./birth-dates.ts";

/** A step's column holds the day on which it happened, or a yes or a no. */
export const STEPS = [
  "requested",
  "sent",
  "returned",
  "early",
  "rejected",
  "cured",
  "void",
] as const;

export type Step = (typeof STEPS)[number];

type BallotField = Step | "status" | "election";

export type BallotColumns = {
  /** Counted from 0. */
  at: Partial<Record<BallotField, number>>;
  /** False for bare ids. */
  hasStandings: boolean;
  /** Headers that seem to speak of the ballot, and are not read. */
  leftOut: string[];
};

const FILLER =
  "(?:ballots?|absentee|abs|ab|av|vbm|mail|date|dte|dt|day|time|on|at|of|is|has|was|flag|ind|yn)*";
const RECEIVED = "(?:receiv(?:e|ed)|reciev(?:e|ed)|receipt|rec|recd|recvd?|rcvd?)";

const SPELLINGS: Array<[BallotField, string]> = [
  [
    "status",
    "(?:ballot|absentee|abs|ab|av|vbm|return|rtn)+(?:status|standing|disposition)(?:desc)?",
  ],
  ["election", "(?:election|elec|elect)"],
  ["requested", `(?:request(?:ed)?|req|applied|application|appl?)(?:req|request)?${RECEIVED}?`],
  ["sent", "(?:sent|send|mailed|issued?|transmitted)(?:out)?|(?:mail|mailing)(?:date|dt)"],
  ["returned", `${RECEIVED}(?:back)?|return(?:ed)?|rtn|rtnd|ret|voted|cast|accepted`],
  ["early", "early(?:voted?|voting)|voted(?:early|inperson)"],
  ["rejected", "reject(?:ed|ion)?|deficient|defective"],
  ["cured", "cured?"],
  ["void", "void(?:ed)?|spoil(?:ed|t)?|cancell?ed"],
];

const PATTERNS = SPELLINGS.map(
  ([field, spelling]) => [field, new RegExp(`^${FILLER}(?:${spelling})${FILLER}$`)] as const,
);

const OF_BALLOTS =
  /ballot|absentee|^abs|void|spoil|return|receiv|recd|rcvd|request|reject|mailed|^sent|(?:date|dt)sent/;
/** Where it went and what kind it was say nothing of how it stands. */
const BESIDE_THE_POINT =
  /addr|city|state$|zip|country|style|type|method|source|party|seq|num|no$|id$|by$|site|location/;
const OF_A_BAD_BALLOT = /void|spoil|cancel|invalid|reject|defect|deficien/;
const OF_THE_VOTER = /reg|election|general|primary|updat|modif|chang|creat|effective|name/;

function fieldOf(header: string, cells: string[]): BallotField | undefined {
  const key = headerKey(header);
  // These alone are as likely the registration's status, or a ballot's style.
  if (/^(?:status|ballot|standing)$/.test(key)) {
    const isOurs = cells.some(readBallotStatus) || (key === "ballot" && cells.length === 0);
    return isOurs ? "status" : undefined;
  }
  return PATTERNS.find(([, pattern]) => pattern.test(key))?.[0];
}

function refusal(headers: string[]): Unreadable {
  return new Unreadable(
    `This looks like a file of ballots, but these columns were not recognized: ${headers.join(", ")}. ` +
      "Call them REQUEST_DATE, SENT_DATE, RECEIVED_DATE, BALLOT_STATUS or IS_VOID, whichever they are. " +
      "If everyone in the file has voted, keep only the column of ids.",
  );
}

/** `sample` is the first rows under the header. Throws `Unreadable` rather than take a ballot file for bare ids. */
export function findBallotColumns(headers: string[], sample: Row[]): BallotColumns {
  const columns = headers.map((header, at) => {
    const cells = sample.map((row) => row.cells[at] ?? "").filter((cell) => !saysNothing(cell));
    return { header, at, cells, key: headerKey(header), field: fieldOf(header, cells) };
  });
  const at: BallotColumns["at"] = {};
  for (const column of columns) {
    if (!column.field) continue;
    const first = columns[at[column.field] ?? -1];
    // A day says more than a yes beside it.
    if (!first || (column.cells.some(holdsDate) && !first.cells.some(holdsDate))) {
      at[column.field] = column.at;
    }
  }
  const hasStandings = Object.keys(at).some((field) => field !== "election");

  const unread = columns.filter(
    (column) => hasText(column.header) && !Object.values(at).includes(column.at),
  );
  const named = unread.filter(({ key, field }) => field || OF_BALLOTS.test(key));
  const others = unread.filter(
    ({ key, header }) => !OF_THE_VOTER.test(key) && !isBirthColumn(header),
  );
  const worded = others.filter(
    ({ key, cells }) => key !== "voterstatus" && cells.some((cell) => readBallotStatus(cell)),
  );
  const dated = others.filter(({ cells }) => cells.some(holdsDate));
  // One day for everyone is the day on which they voted.
  const isOneDay = dated.length === 1 && dated[0]?.cells.length === sample.length;
  const flagged = others.filter(
    ({ key }) => OF_A_BAD_BALLOT.test(key) && !BESIDE_THE_POINT.test(key),
  );
  const telling = named.filter(({ key }) => !BESIDE_THE_POINT.test(key));
  const suspects = new Set([...telling, ...worded, ...flagged, ...(isOneDay ? [] : dated)]);
  const headersOf = (some: Iterable<{ header: string }>) => [...some].map(({ header }) => header);

  if (!hasStandings) {
    if (suspects.size + named.length > 0)
      throw refusal(headersOf(suspects.size > 0 ? suspects : named));
    return { at, hasStandings, leftOut: [] };
  }
  // Without these, a returned ballot would pass for one that is out, or a bad one for a good one.
  const missed = [...suspects].filter(
    (column) =>
      (at.returned === undefined && at.status === undefined) ||
      (at.status === undefined && (worded.includes(column) || column.key.includes("status"))) ||
      (at.void === undefined && /void|spoil|cancel|invalid/.test(column.key)) ||
      (at.status === undefined &&
        at.rejected === undefined &&
        /reject|defect|deficien/.test(column.key)),
  );
  if (missed.length > 0) throw refusal(headersOf(missed));
  return { at, hasStandings, leftOut: headersOf(suspects) };
}
