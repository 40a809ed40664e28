import { stateCalled } from "#domain/geo/us-states.ts";
import type { Row } from "#domain/import/table.ts";
import { readZip } from "#domain/import/zip-code.ts";
import { holdsDate } from "./birth-dates.ts";
import { mayPutDayFirst } from "./list-dates.ts";

/** What a file's first rows tell of all its rows. */
export type Habits = {
  /** How many cells a sound row has: more than the header, where every row ends in a comma. */
  width: number;
  /** Rows end at their last filled cell. */
  isRagged: boolean;
  mayBeDayFirst: boolean;
};

const IOWA = stateCalled("Iowa");

const ZIP_AT_THE_END = /\b\d{5}(?:-?\d{4})?$/;

const isMost = (some: unknown[], all: unknown[]) => some.length > all.length / 2;

export function usualWidth(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  return widths[Math.floor(widths.length / 2)] ?? 0;
}

export function findHabits(rows: Row[], headers: string[]): Habits {
  const width = usualWidth(rows);
  const asWide = rows.filter(({ cells }) => cells.length === width);
  const short = rows.filter(({ cells }) => cells.length < headers.length && cells.at(-1)?.trim());
  const dates = rows.flatMap(({ cells }) => cells.filter(holdsDate));
  return {
    width:
      asWide.length > 2 && isMost(asWide, rows) ? Math.max(width, headers.length) : headers.length,
    isRagged: short.length > 2 && short.length >= rows.length / 5,
    mayBeDayFirst: mayPutDayFirst(dates),
  };
}

/** By the ZIP codes in these cells, each a ZIP code or an address that ends in one. */
export function isInIowa(cells: string[]): boolean {
  const [first = 0, last = 0] = IOWA?.zips ?? [];
  const regions = cells.flatMap(
    (cell) => (readZip(cell, "") ?? ZIP_AT_THE_END.exec(cell)?.[0])?.slice(0, 3) ?? [],
  );
  return isMost(
    regions.filter((region) => Number(region) >= first && Number(region) <= last),
    regions,
  );
}
