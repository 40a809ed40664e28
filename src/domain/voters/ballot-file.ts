import { Unreadable } from "#domain/import/table.ts";
import type { Ballot, BallotCounts } from "./ballot.ts";
import { findBallotColumns } from "./ballot-columns.ts";
import { ballotReader } from "./ballot-row.ts";
import { findIdColumn, idIn, type LineProblem } from "./id-file.ts";
import { type ListFile, readFirstRows, readPieces } from "./list-file.ts";
import type { BallotStanding } from "./voter-facts.ts";
import type { IdKind } from "./voter-id.ts";

/** A voter's one ballot for an election, and all the lines that spoke of it. */
export type FiledBallot = { id: string; ballot: Ballot; lines: number[] };

export type BallotFile = {
  name: string;
  idKind: IdKind | null;
  /** False for bare ids, all of whom have voted. */
  hasStandings: boolean;
  /** The one that the file is chiefly for, if it says. */
  election: string | null;
  /** The latest day in it, which tells yesterday's file from today's. */
  asOf: string | null;
  ballots: FiledBallot[];
  problems: LineProblem[];
  leftOut: string[];
};

/** A stray row is no reason to move the campaign to its election. */
const LEAST_SHARE = 0.1;

/** A good ballot counts whatever else they were sent, and a void one only if there is no other. */
const WEIGHTS: Record<BallotStanding, number> = {
  void: 0,
  requested: 1,
  sent: 1,
  rejected: 1,
  returned: 2,
};

const lastDayOf = ({ requested_on, sent_on, returned_on }: Ballot) =>
  [requested_on ?? "", sent_on ?? "", returned_on ?? ""].sort()[2] ?? "";

/** Of a voter's rows the greatest stands, so their order does not matter. A later request is a replacement. */
function rankOf(ballot: Ballot): string {
  const { standing, requested_on, sent_on, returned_on } = ballot;
  const progress = ["requested", "sent", "rejected"].indexOf(standing) + 1;
  // With no day of its own, a rejection follows the sending.
  const days = [lastDayOf(ballot), requested_on, sent_on, returned_on].map((day) =>
    (day ?? "").padEnd(10),
  );
  return [WEIGHTS[standing], days[0], days[1], progress, days[2], days[3]].join();
}

function addRow(ballots: Map<string, FiledBallot>, row: FiledBallot): void {
  // As private.id_key: a spreadsheet drops leading zeros.
  const key = `${row.ballot.election} ${row.id.replace(/^0+/, "").toUpperCase()}`;
  const held = ballots.get(key);
  if (!held) {
    ballots.set(key, row);
    return;
  }
  held.lines.push(...row.lines);
  if (rankOf(row.ballot) > rankOf(held.ballot)) held.ballot = row.ballot;
}

/** Of a file's elections the next to come, or else the latest. */
function chiefElection(ballots: FiledBallot[], today: string): string | null {
  const counts = new Map<string, number>();
  for (const { ballot } of ballots) {
    if (ballot.election) counts.set(ballot.election, (counts.get(ballot.election) ?? 0) + 1);
  }
  const least = LEAST_SHARE * Math.max(...counts.values());
  const days = [...counts].flatMap(([day, count]) => (count >= least ? day : [])).sort();
  return days.find((day) => day >= today) ?? days.at(-1) ?? null;
}

/** A day to come is a plan or a slip, and would make this file the newest for good. */
function asOf(days: Set<string>, today: string): string | null {
  const sorted = [...days].filter(Boolean).sort();
  return sorted.findLast((day) => day <= today) ?? sorted.at(-1) ?? null;
}

/** The whole file, since a voter's rows may stand anywhere in it. Throws `Unreadable`. */
export async function readBallotFile(file: ListFile, today: string): Promise<BallotFile> {
  const idColumn = await findIdColumn(file);
  const first = await readFirstRows(file);
  const headers = first.find(({ row }) => row === idColumn.headerRow)?.cells ?? [];
  const sample = first.filter(({ row, flaw }) => row > idColumn.headerRow && !flaw);
  const columns = findBallotColumns(headers, sample);
  const read = ballotReader(headers, columns, sample, today);

  const byVoter = new Map<string, FiledBallot>();
  const problems: LineProblem[] = [];
  const days = new Set<string>();
  for await (const { rows } of readPieces(file)) {
    for (const row of rows) {
      if (row.row <= idColumn.headerRow) continue;
      const found = idIn(row, idColumn);
      const reading = found.id === null ? found : read(row.cells);
      if ("cause" in reading) {
        problems.push({ line: row.row, id: found.id, cause: reading.cause });
      } else if (found.id !== null) {
        days.add(lastDayOf(reading.ballot));
        addRow(byVoter, { id: found.id, ballot: reading.ballot, lines: [row.row] });
      }
    }
  }

  const election = chiefElection([...byVoter.values()], today);
  const merged = new Map<string, FiledBallot>();
  for (const row of byVoter.values()) {
    row.ballot.election ??= election;
    addRow(merged, row);
  }
  const [problem] = problems;
  if (merged.size === 0 && problem) {
    throw new Unreadable(`No line could be used. Line ${problem.line}: ${problem.cause}`);
  }
  return {
    name: file.name,
    idKind: idColumn.kind,
    hasStandings: columns.hasStandings,
    election,
    asOf: asOf(days, today),
    ballots: [...merged.values()],
    problems,
    leftOut: columns.leftOut,
  };
}

/** Of the file's chief election. */
export function countsIn({ ballots, election }: BallotFile): BallotCounts {
  const counts: BallotCounts = {};
  for (const { ballot } of ballots) {
    if (ballot.election === election) counts[ballot.standing] = (counts[ballot.standing] ?? 0) + 1;
  }
  return counts;
}
