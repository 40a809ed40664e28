import { z } from "zod";
import { tidyLine } from "#domain/formats/text.ts";
import { detectColumns } from "#domain/import/columns.ts";
import { columnName } from "#domain/import/header.ts";
import { HEADER_WITHIN } from "#domain/import/limits.ts";
import { type Row, Unreadable } from "#domain/import/table.ts";
import { holdsDate } from "./birth-dates.ts";
import {
  AS_FOR_CONTACTS,
  detectListColumns,
  type ListField,
  type ListMapping,
  listFieldCalled,
} from "./list-columns.ts";

/** The columns of an earlier import, for a later part of the same list. */
export const earlierLayoutSchema = z.object({
  file_name: z.string(),
  headers: z.array(z.string()),
  mapping: z.record(z.string(), z.number()),
});

export type EarlierLayout = z.infer<typeof earlierLayoutSchema>;

export type Layout = {
  headers: string[];
  mapping: ListMapping;
  /** The rows up to this one are titles and the header. */
  headerRow: number;
  /** For the rows that name neither a town nor a ZIP code. */
  town: string;
  /** Where the mapping comes from, if not from the header alone. */
  note?: string;
};

/** In a wider table there are too many names and numbers to tell apart by their looks. */
const MOST_COLUMNS_GUESSED = 8;

const knownCount = ({ cells }: Row) => new Set(cells.map(listFieldCalled).filter(Boolean)).size;

function findHeader(rows: Row[]): Row | undefined {
  // Everybody has a house number or a ZIP code, and a header is sent to the server: it must be nobody.
  const candidates = rows
    .slice(0, HEADER_WITHIN)
    .filter(
      ({ cells }) => !cells.some((cell) => /^\s*\d+(?:$|[\s/-])/.test(cell) || holdsDate(cell)),
    );
  const best = candidates.toSorted((one, other) => knownCount(other) - knownCount(one))[0];
  if (best && knownCount(best) > 1) return best;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return candidates.find((row) => row === rows[0] && row.cells.length === width);
}

function guessMapping(headers: string[], rows: Row[]): ListMapping {
  const mapping: ListMapping = {};
  if (headers.length > MOST_COLUMNS_GUESSED) return mapping;
  for (const [at, look] of detectColumns({ headers, rows, unit: "row", problems: [] }).entries()) {
    const field = look && AS_FOR_CONTACTS[look];
    if (field) mapping[field] ??= at;
  }
  return mapping;
}

function withoutHeader(rows: Row[], earlier: EarlierLayout[]): Layout {
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const width = widths[Math.floor(widths.length / 2)] ?? 0;
  const same = earlier.find(({ headers }) => headers.length === width);
  const headers = same?.headers ?? Array.from({ length: width }, (_, at) => columnName(at));
  return {
    headers,
    mapping: same?.mapping ?? guessMapping(headers, rows),
    headerRow: 0,
    town: "",
    note: same
      ? `This file has no header, so it takes the columns of ${same.file_name}.`
      : "This file has no header. If it is a later part of a list, import the first part before it.",
  };
}

/** From the first rows of a file. `earlier` has the latest import first. */
export function findLayout(rows: Row[], earlier: EarlierLayout[]): Layout {
  const header = findHeader(rows);
  if (!header) return withoutHeader(rows, earlier);
  if (header === rows.at(-1)) throw new Unreadable("The file has a header, and nobody under it.");
  const headers = header.cells.map((name, at) => tidyLine(name.slice(0, 80)) || columnName(at));
  const same = earlier.find((other) => String(other.headers) === String(headers));
  const mapping = same?.mapping ?? detectListColumns(headers);
  const note = same && `The columns are read as in the last import of ${same.file_name}.`;
  return { headers, mapping, headerRow: header.row, town: "", note };
}

/** Neither a title nor the header, which comes again where parts were joined. */
export function isBodyRow({ row, cells }: Row, { headers, headerRow }: Layout): boolean {
  const isHeaderAgain = cells.length > 1 && [0, 1].every((at) => cells[at]?.trim() === headers[at]);
  return row > headerRow && !isHeaderAgain;
}

/** A column holds one field, so it is taken from any other. With none, the field is left out. */
export function withColumn(mapping: ListMapping, field: ListField, column?: number): ListMapping {
  const others = Object.entries(mapping).filter(([other, at]) => other !== field && at !== column);
  return Object.fromEntries(column === undefined ? others : [...others, [field, column]]);
}
