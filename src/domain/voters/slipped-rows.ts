import { plural } from "#domain/formats/text.ts";
import { hasText } from "#domain/import/table.ts";
import { type ColumnType, columnTypes } from "./column-types.ts";
import type { ColumnUse } from "./column-uses.ts";
import type { Layout } from "./list-layout.ts";

// An unquoted comma moves every later cell to the right, and a lost one moves them to the left.
// Where a row ends in empty cells, only the columns whose values have a known form show it.

type Warn = (cause: string) => void;

const SHIFTS = [1, -1, 2, -2, 3, -3, 4, -4];
const CLEARLY_BETTER = 1.5;
const NEEDS_QUOTES = "A cell with a comma in it needs quotation marks.";

/** A row that stops short of one of these may have been cut off in the middle of another. */
const WHO_AND_WHERE: Array<ColumnUse | null> = [
  "regn_num",
  "van_id",
  "name",
  "first_name",
  "last_name",
  "address",
  "house_number",
  "street",
  "city",
  "zip_code",
];

/** How well the cell `shift` places along suits a column. */
function fit({ at, suits }: ColumnType, cells: string[], shift: number): number {
  const cell = cells[at + shift];
  return cell ? suits(cell) : 0;
}

export class SlipFinder {
  readonly #layout: Layout;
  readonly #types: ColumnType[];
  readonly #lastUsed: number;
  readonly #lastNeeded: number;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#types = columnTypes(layout);
    this.#lastUsed = layout.uses.findLastIndex((use) => use !== null);
    this.#lastNeeded = layout.uses.findLastIndex((use) => WHO_AND_WHERE.includes(use));
  }

  /** Why the row's cells cannot be trusted to stand under their headers, or null. */
  causeFor(cells: string[], warn: Warn): string | null {
    const { headers, habits } = this.#layout;
    const misfit = this.#types.find((type) => fit(type, cells, 0) < 0)?.at ?? -1;
    if (cells.length > headers.length) {
      const overflows = cells.findLastIndex(hasText) >= headers.length;
      const isOdd = cells.length !== habits.width && (misfit >= 0 || !this.#endsInPlace(cells));
      if (overflows || isOdd) return `${this.#counts(cells)} ${NEEDS_QUOTES}`;
    }
    const isShort = cells.length < headers.length && !habits.isRagged;
    if (isShort && (misfit >= 0 || cells.length <= this.#lastNeeded)) return this.#counts(cells);

    const shift = misfit < 0 ? undefined : this.#shiftFrom(misfit, cells);
    if (shift) {
      const near = `The cells have slipped out of their columns, at or before “${headers[misfit]}”.`;
      return `${near} ${shift > 0 ? NEEDS_QUOTES : "A cell or a comma is missing."}`;
    }
    if (isShort && cells.length <= this.#lastUsed)
      warn(`${this.#counts(cells)} The rest were taken as empty.`);
    return null;
  }

  #counts(cells: string[]): string {
    const columns = this.#layout.headers.length;
    return `The row has ${plural(cells.length, "cell")} where the header has ${columns}.`;
  }

  /** One bad value is a typing mistake. In a slipped row, the later cells suit better moved back. */
  #shiftFrom(misfit: number, cells: string[]): number | undefined {
    return SHIFTS.find((shift) => {
      const later = this.#types.filter(({ at }) => at >= misfit + Math.min(shift, 0));
      const score = (by: number) => later.reduce((sum, type) => sum + fit(type, cells, by), 0);
      // A lost comma is the rarer slip in a row of full length, so it needs more than one sign.
      return score(shift) > (shift > 0 ? 0 : 1) && score(shift) - score(0) >= CLEARLY_BETTER;
    });
  }

  /** Whether nothing is read after the last cell that is surely in its place. */
  #endsInPlace(cells: string[]): boolean {
    const { uses } = this.#layout;
    // Elections' columns repeat, so a slipped one can suit the next. Any word can be a town.
    const sure = this.#types.findLast(
      (type) => uses[type.at] !== "history" && uses[type.at] !== "city" && fit(type, cells, 0) > 0,
    );
    return (sure?.at ?? -1) >= Math.min(this.#lastUsed, cells.findLastIndex(hasText));
  }
}
