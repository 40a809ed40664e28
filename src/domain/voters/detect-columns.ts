import { addressRoles } from "#domain/import/address-columns.ts";
import { type Field, fieldCalled, headerKey, labelColumnOf } from "#domain/import/column-names.ts";
import { detectColumns, holdsPhones, holdsUnits } from "#domain/import/columns.ts";
import type { Row } from "#domain/import/table.ts";
import { readStatus } from "./codes.ts";
import { type ColumnUses, columnsFor, takesSeveralColumns } from "./column-uses.ts";
import { columnsOf, type ElectionColumns, findElectionColumns } from "./history-columns.ts";
import {
  AS_FOR_CONTACTS,
  isHomeField,
  type ListField,
  listFieldCalled,
  listRankOf,
} from "./list-columns.ts";
import { isInIowa } from "./list-habits.ts";

/** In a wider table there are too many names and numbers to tell apart by their looks. */
const MOST_COLUMNS_GUESSED = 8;

const MAIL_FIELDS: Partial<Record<Field, ListField>> = {
  city: "mail_city",
  state: "mail_state",
  zip: "mail_zip",
};

const STREET_PARTS: Array<Field | null> = [
  "houseNumber",
  "houseSuffix",
  "preDirection",
  "streetName",
  "streetType",
  "postDirection",
];

const cellsUnder = (rows: Row[], at: number) =>
  rows.flatMap(({ cells }) => cells[at]?.trim() || []);

/** A bare "Status" may be a ballot's or a member's, where an R or a C means something else. */
function holdsStatuses(header: string, cells: string[]): boolean {
  if (headerKey(header) !== "status") return true;
  const known = cells.filter(readStatus);
  const isClear = known.some((cell) => cell.length > 1 || readStatus(cell) === "active");
  return cells.length === 0 || (isClear && known.length * 2 >= cells.length);
}

function fieldsByName(headers: string[], rows: Row[]): ColumnUses {
  const roles = addressRoles(headers);
  const shared = headers.map(fieldCalled);
  const hasMailLine = shared.some((field, at) => field === "address" && roles[at] === "mailing");
  return headers.map((header, at) => {
    const [field, part = null] = [listFieldCalled(header), shared[at]];
    if (part && roles[at] === "mailing") {
      return (
        MAIL_FIELDS[part] ?? (hasMailLine && STREET_PARTS.includes(part) ? null : "mail_street")
      );
    }
    if (field === "status") return holdsStatuses(header, cellsUnder(rows, at)) ? field : null;
    const isElsewhere = field && part && isHomeField(field) && roles[at] !== "home";
    return isElsewhere ? null : (field ?? null);
  });
}

/** A column that no name explains. Ten digits may be an id, so a phone's name must hint at one. */
function fieldByContent(headers: string[], rows: Row[], uses: ColumnUses, at: number) {
  const [header = "", cells] = [headers[at], cellsUnder(rows, at)];
  if (fieldCalled(header) || listFieldCalled(header)) return null;
  if (holdsPhones(header, cells, true)) return "phone";
  const before = isHomeField(uses[at - 1] ?? "") ? fieldCalled(headers[at - 1] ?? "") : null;
  return holdsUnits(header, cells, before) ? "unit" : null;
}

/** Of several columns for a field that has one, the best name wins, and then the first. */
function bestOfEach(uses: ColumnUses, headers: string[]): ColumnUses {
  const ranks = headers.map((header, at) => (uses[at] ? listRankOf(header) : 0));
  return uses.map((use, at) => {
    if (!use || takesSeveralColumns(use)) return use;
    const [best] = columnsFor(uses, use).sort(
      (one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0),
    );
    return best === at ? use : null;
  });
}

/** By the names of the columns. The first rows settle what a name leaves open. */
export function detectColumnUses(
  headers: string[],
  rows: Row[],
): { uses: ColumnUses; elections: ElectionColumns[] } {
  const named = fieldsByName(headers, rows);
  const uses = named.map((use, at) => use ?? fieldByContent(headers, rows, named, at));
  const places = [...columnsFor(uses, "zip_code"), ...columnsFor(uses, "address")];
  const isIowa = isInIowa(places.flatMap((at) => cellsUnder(rows, at)));
  const elections = findElectionColumns(headers, isIowa);
  for (const at of elections.flatMap(columnsOf)) uses[at] = "history";
  for (const at of columnsFor(uses, "phone")) {
    const label = labelColumnOf(headers, at);
    if (label !== undefined) uses[label] = "phone_kind";
  }
  return { uses: bestOfEach(uses, headers), elections };
}

/** By what the columns hold, for a file with no header. */
export function guessColumnUses(headers: string[], rows: Row[]): ColumnUses {
  if (headers.length > MOST_COLUMNS_GUESSED) return headers.map(() => null);
  const looks = detectColumns({ headers, rows, unit: "row", problems: [] });
  return bestOfEach(
    looks.map((look) => (look && AS_FOR_CONTACTS[look]) ?? null),
    headers,
  );
}
