import { oneLine } from "#domain/import/names.ts";
import { mayBeBirthDate, readBirthYear } from "./birth-dates.ts";
import { type CodeReader, readDistrict, readSex, readStatus, readYesOrNo } from "./codes.ts";
import { columnLabel, columnsFor, LONGEST_KEPT_CELL, MOST_KEPT_COLUMNS } from "./column-uses.ts";
import type { ListField } from "./list-columns.ts";
import { readDay } from "./list-dates.ts";
import type { Layout } from "./list-layout.ts";
import { oncePerCell } from "./once-per-cell.ts";
import { type Party, readParty } from "./party.ts";
import type { VoterFacts } from "./voter-facts.ts";

type Warn = (cause: string) => void;

type Facts = VoterFacts & { party?: Party };

type FactColumn = { field: keyof Facts; at: number; read: CodeReader<unknown>; warning: string };

const unknown = (what: string) => `The ${what} is not a known code, and was left out.`;
const noDistrict = (what: string) => `The ${what} district is not a number, and was left out.`;

/** A column for the dead or the removed holds a yes, or the date on which it happened. */
function readEnded(cell: string, thisYear: number): "cancelled" | null | undefined {
  const hasEnded = readYesOrNo(cell);
  if (hasEnded === null) return readDay(cell, thisYear) ? "cancelled" : null;
  return hasEnded ? "cancelled" : undefined;
}

function factColumns({ uses, headers, habits }: Layout, thisYear: number): FactColumn[] {
  function column<Field extends keyof Facts>(
    use: ListField,
    field: Field,
    read: CodeReader<Facts[Field]>,
    warning: string,
  ): FactColumn[] {
    return columnsFor(uses, use).map((at) => ({ field, at, read: oncePerCell(read), warning }));
  }
  const birthHeader = headers[uses.indexOf("birth_year")] ?? "";
  return [
    column(
      "birth_year",
      "birth_year",
      (cell) => readBirthYear(cell, birthHeader, thisYear),
      "The birth date or age is not a voter's, and was left out.",
    ),
    column("party", "party", readParty, unknown("party")),
    column("sex", "sex", readSex, unknown("sex")),
    column("status", "status", readStatus, unknown("registration status")),
    column(
      "ended",
      "status",
      (cell) => readEnded(cell, thisYear),
      unknown("mark for deceased or removed"),
    ),
    column(
      "registered_on",
      "registered_on",
      // Someone of 17 can be registered from a day that is still to come.
      (cell) => readDay(cell, thisYear + 1, habits.mayBeDayFirst),
      "The registration date is impossible or could be either of two days, and was left out.",
    ),
    column("congressional", "congressional", readDistrict, noDistrict("congressional")),
    column("state_senate", "state_senate", readDistrict, noDistrict("state senate")),
    column("state_house", "state_house", readDistrict, noDistrict("state house")),
  ].flat();
}

/** Reads the facts that stand in one cell each, and the columns that staff chose to keep. */
export class FactsReader {
  readonly #thisYear = new Date().getFullYear();
  readonly #columns: FactColumn[];
  readonly #kept: Array<{ at: number; label: string }>;
  readonly #birthAt: number;
  readonly #registeredAt: number;

  constructor(layout: Layout) {
    const { uses, headers } = layout;
    this.#columns = factColumns(layout, this.#thisYear);
    this.#kept = columnsFor(uses, "kept")
      .slice(0, MOST_KEPT_COLUMNS)
      .map((at) => ({ at, label: columnLabel(headers, at) }));
    this.#birthAt = uses.indexOf("birth_year");
    this.#registeredAt = uses.indexOf("registered_on");
  }

  read(cells: string[], warn: Warn): Facts {
    const facts: Record<string, unknown> = {};
    for (const { field, at, read, warning } of this.#columns) {
      const cell = cells[at]?.trim();
      const value = cell ? read(cell) : undefined;
      if (value === null) warn(warning);
      else if (value !== undefined) facts[field] = value;
    }
    if (facts.registered_on && cells[this.#registeredAt] === cells[this.#birthAt]) {
      facts.registered_on = undefined;
      warn("The registration date is the birth date, and was left out.");
    }
    const extras = this.#kept.length > 0 ? this.#extrasIn(cells, warn) : [];
    if (extras.length > 0) facts.extras = Object.fromEntries(extras);
    // Each column's reader gives its own field's type.
    return facts as Facts;
  }

  #extrasIn(cells: string[], warn: Warn): Array<[string, string]> {
    const birth = cells[this.#birthAt]?.trim() ?? "";
    return this.#kept.flatMap(({ at, label }): Array<[string, string]> => {
      const cell = cells[at] && oneLine(cells[at]);
      if (!cell) return [];
      if (cell.length > LONGEST_KEPT_CELL) {
        warn(`“${label}” is longer than ${LONGEST_KEPT_CELL} characters, and was left out.`);
      } else if ((cell === birth && cell.length > 4) || mayBeBirthDate(cell, this.#thisYear)) {
        warn(`“${label}” could be a birth date, and was left out.`);
      } else return [[label, cell]];
      return [];
    });
  }
}
