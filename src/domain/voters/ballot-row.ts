import { hasText, type Row } from "#domain/import/table.ts";
import type { Ballot } from "./ballot.ts";
import { type BallotColumns, STEPS, type Step } from "./ballot-columns.ts";
import { readBallotStatus, readYesOrNo, saysNothing } from "./ballot-words.ts";
import { mayPutDayFirst, readDay } from "./list-dates.ts";
import { oncePerCell } from "./once-per-cell.ts";
import type { BallotStanding } from "./voter-facts.ts";

/** The day of each step that has happened, or true where the file gives none. */
type Steps = Partial<Record<Step, string | true>>;

type Reading = { ballot: Ballot } | { cause: string };

const YEARS_AHEAD = 4;
const FIRST_DAY = "2000-01-01";
const SLIPPED =
  "The cells have slipped out of their columns. A cell with a comma in it needs quotation marks.";

/** Null where the status and the days disagree. */
function standingOf(steps: Steps, status: BallotStanding | undefined): BallotStanding | null {
  if (steps.void || status === "void") return "void";
  if (steps.rejected || status === "rejected") return steps.cured ? "returned" : "rejected";
  // Someone who votes in person may leave a mailed ballot out.
  if (steps.early) return "returned";
  if (steps.returned) return !status || status === "returned" ? "returned" : null;
  if (status === "returned") return status;
  return steps.sent || status === "sent" ? "sent" : "requested";
}

/** Reads the rows of one file. `sample` is its first rows, which show its habits. */
export function ballotReader(
  headers: string[],
  { at, hasStandings }: BallotColumns,
  sample: Row[],
  today: string,
): (cells: string[]) => Reading {
  const mayBeDayFirst = mayPutDayFirst(
    sample.flatMap(({ cells }) => Object.values(at).map((place) => cells[place] ?? "")),
  );
  const isEmpty = oncePerCell(saysNothing);
  const statusIn = oncePerCell(readBallotStatus);
  const dayIn = oncePerCell((cell) => {
    const day = readDay(cell, Number(today.slice(0, 4)) + YEARS_AHEAD, mayBeDayFirst);
    return day && day >= FIRST_DAY ? day : null;
  });
  // "11/03/2026 General".
  const electionIn = oncePerCell(
    (cell) => dayIn(cell) ?? dayIn(/\d+([/.-])\d+\1\d+/.exec(cell)?.[0] ?? ""),
  );

  const width = headers.findLastIndex(hasText) + 1;
  const lastRead = Math.max(...Object.values(at));
  const whole = sample.filter(({ cells }) => cells.length >= width);
  // Some programs leave out a row's last cells when they are empty. These never are.
  const endsFilled = whole.length > 0 && whole.every(({ cells }) => hasText(cells[lastRead] ?? ""));

  /** A slip to the right puts the day of sending under that of receipt, and the empty status under the request. */
  function hasSlipped(cells: string[]): boolean {
    if (cells.length <= lastRead) return endsFilled;
    if (cells.length <= width) return false;
    if (at.requested !== undefined && hasText(cells[at.requested] ?? "")) return false;
    const isAsTheRest =
      cells.length === headers.length || sample.every((row) => row.cells.length === cells.length);
    return at.requested !== undefined || !isAsTheRest;
  }

  /** Undefined where it cannot be read. A 1 under a date's header has slipped there. */
  function stepIn(step: Step, cell: string, header: string): string | boolean | undefined {
    const day = dayIn(cell);
    if (day || /date|dt\b/i.test(header)) return day ?? undefined;
    return readYesOrNo(cell) ?? (statusIn(cell) === step || undefined);
  }

  return (cells) => {
    const cellAt = (place = -1) => (isEmpty(cells[place] ?? "") ? "" : (cells[place] ?? ""));
    const unread = (place = -1, what: string) => ({
      cause: `“${cells[place]?.trim().slice(0, 40)}” under ${headers[place]} is not ${what}.`,
    });
    if (hasStandings && hasSlipped(cells)) {
      return { cause: cells.length < width ? "The row is cut short." : SLIPPED };
    }

    const election = cellAt(at.election) ? electionIn(cellAt(at.election)) : null;
    if (cellAt(at.election) && !election) return unread(at.election, "an election's day");
    const status = cellAt(at.status) ? statusIn(cellAt(at.status)) : undefined;
    if (cellAt(at.status) && !status) return unread(at.status, "a known status");

    const steps: Steps = {};
    for (const step of STEPS) {
      const cell = cellAt(at[step]);
      const said = cell && stepIn(step, cell, headers[at[step] ?? -1] ?? "");
      if (said === undefined) {
        return unread(at[step], step === "void" ? "a yes or a no" : "a date that can be read");
      }
      if (said) steps[step] = said;
    }

    // A file of requests lists everyone who asked. Another may list those who did not, too.
    const listsRequests = (at.requested ?? at.sent) !== undefined && !cellAt(at.requested);
    if (hasStandings && !listsRequests && !status && Object.keys(steps).length === 0) {
      return { cause: "The row tells of no ballot." };
    }
    const standing = hasStandings ? standingOf(steps, status) : "returned";
    if (!standing) {
      return { cause: `The status is “${cellAt(at.status).trim()}”, yet the ballot was received.` };
    }
    const dayOf = (step: Step) => (typeof steps[step] === "string" ? steps[step] : null);
    const [requested_on, sent_on, returned_on] = [
      dayOf("requested"),
      dayOf("sent"),
      dayOf("early") ?? dayOf("returned"),
    ];
    return { ballot: { election, standing, requested_on, sent_on, returned_on } };
  };
}
