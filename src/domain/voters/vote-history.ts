import { electionTuesday, readDay } from "./list-dates.ts";
import type { Layout } from "./list-layout.ts";
import { oncePerCell } from "./once-per-cell.ts";
import { readParty } from "./party.ts";
import { markReader } from "./vote-codes.ts";
import type { Election, ElectionKind, Votes } from "./voter-facts.ts";

const NO_DAY = "An election's date is impossible or could be either of two days, and was left out.";
const NO_DATE = "A way of voting has no election's date beside it, and was left out.";
const NO_MARK = "The code for an election is not known, so that election was left out.";
const NO_METHOD = "A way of voting is not known, so the vote was kept without it.";
const NO_PARTY = "A primary's party is not known, so the vote was kept without it.";

function textAt(cells: string[], at: number | undefined): string {
  const cell = at === undefined ? "" : cells[at];
  return cell ? cell.trim() : "";
}

/** Null if the cell is no day of that kind of election. */
export function electionDayReader(kind: ElectionKind, mayBeDayFirst: boolean) {
  const thisYear = new Date().getFullYear();
  return (cell: string): string | null => {
    const day = readDay(cell, thisYear, mayBeDayFirst);
    const year = Number(day?.slice(0, 4));
    // A general election in a primary's column has slipped there.
    const hasSlipped = kind === "primary" && year % 2 === 0 && day === electionTuesday(year, 11);
    return hasSlipped ? null : day;
  };
}

/** Reads the elections that each row voted in, and notes which elections it has met. */
export class HistoryReader {
  readonly #columns;
  readonly #readParty = oncePerCell(readParty);
  #met = new Map<ElectionKind, Set<string>>();

  constructor({ elections, uses, habits: { mayBeDayFirst } }: Layout) {
    const ifUsed = (at?: number) => (uses[at ?? -1] === "history" ? at : undefined);
    const used = elections.filter(({ at }) => uses[at] === "history");
    this.#columns = used.map(({ kind, at, day, method, party }) => ({
      kind,
      at,
      day,
      method: ifUsed(method),
      party: ifUsed(party),
      readDay: oncePerCell(electionDayReader(kind, mayBeDayFirst)),
      readMark: oncePerCell(markReader(kind === "primary")),
    }));
  }

  read(cells: string[], warn: (cause: string) => void): Votes | undefined {
    let votes: Votes | undefined;
    for (const column of this.#columns) {
      const cell = textAt(cells, column.at);
      const method = textAt(cells, column.method);
      const party = textAt(cells, column.party);
      if (!cell && !method && !party) continue;

      const how = method ? column.readMark(method) : undefined;
      const whether = column.day && cell ? column.readMark(cell) : undefined;
      const ballot = party ? this.#readParty(party) : undefined;
      if (how === false || whether === false) continue;
      const day = column.day ?? (cell ? column.readDay(cell) : null);
      if (!day) {
        if (cell || how !== undefined) warn(cell ? NO_DAY : NO_DATE);
        continue;
      }
      if (column.day && !whether && !how && !ballot) {
        if (whether === null || how === null || ballot === null) warn(NO_MARK);
        continue;
      }
      if (how === null) warn(NO_METHOD);
      if (ballot === null) warn(NO_PARTY);

      const mark = how ?? whether;
      const initial = column.kind === "primary" ? (ballot?.charAt(0) ?? mark?.party ?? "") : "";
      votes ??= {};
      // Two elections can share a day, and a ballot.
      if (initial || !votes[day] || votes[day] === "U")
        votes[day] = (mark?.method ?? "U") + initial;
      this.#meet(column.kind, day);
    }
    return votes;
  }

  /** Those met since the last time. */
  takeElections(): Election[] {
    const met = [...this.#met].flatMap(([kind, days]) => [...days].map((day) => ({ kind, day })));
    this.#met = new Map();
    return met;
  }

  #meet(kind: ElectionKind, day: string): void {
    const days = this.#met.get(kind);
    if (days) days.add(day);
    else this.#met.set(kind, new Set([day]));
  }
}
