import { isBirthColumn } from "./birth-dates.ts";
import { LIST_FIELDS, type ListField } from "./list-columns.ts";

/** What is read from a column. One that is "kept" is stored as it is, under its header. */
export type ColumnUse = ListField | "history" | "kept";

/** For each column of a file. Null leaves it out. */
export type ColumnUses = Array<ColumnUse | null>;

export const USE_LABELS: Record<ColumnUse, string> = {
  ...LIST_FIELDS,
  history: "Vote history",
  kept: "Kept as it is",
};

export const MOST_KEPT_COLUMNS = 10;
export const LONGEST_KEPT_CELL = 100;

const IN_SEVERAL_COLUMNS: ColumnUse[] = [
  "unit",
  "phone",
  "phone_kind",
  "mail_street",
  "history",
  "kept",
];

export function isColumnUse(name: string): name is ColumnUse {
  return Object.hasOwn(USE_LABELS, name);
}

export function columnsFor(uses: ColumnUses, wanted: ColumnUse | null): number[] {
  return uses.flatMap((use, at) => (use === wanted ? at : []));
}

export function takesSeveralColumns(use: ColumnUse): boolean {
  return IN_SEVERAL_COLUMNS.includes(use);
}

/** Most fields have one column, so they are taken from any other. */
export function withUse(uses: ColumnUses, column: number, chosen: ColumnUse | null): ColumnUses {
  const isTaken = chosen !== null && !takesSeveralColumns(chosen);
  return uses.map((use, at) => (at === column ? chosen : isTaken && use === chosen ? null : use));
}

export function withoutUse(uses: ColumnUses, unwanted: ColumnUse): ColumnUses {
  return uses.map((use) => (use === unwanted ? null : use));
}

/** A birth date's column gives the year and nothing else, whatever was chosen for it. */
export function allowedUses(uses: ColumnUses, headers: string[]): ColumnUses {
  return uses.map((use, at) =>
    use !== "birth_year" && isBirthColumn(headers[at] ?? "") ? null : use,
  );
}

/** A name that comes again is told apart by its place. */
export function columnLabel(headers: string[], at: number): string {
  const header = headers[at] ?? "";
  return headers.indexOf(header) < at ? `${header} (column ${at + 1})` : header;
}

/** What is missing before anybody can be read from these columns, or null. */
export function missingColumn(uses: ColumnUses): string | null {
  const has = (...fields: ListField[]) => fields.some((field) => uses.includes(field));
  if (!has("name", "first_name", "last_name")) return "No column of names was recognised.";
  if (has("address", "street", "other_address")) return null;
  return has("mail_street")
    ? "No column of home addresses was recognised, and a mailing address is not taken for the home."
    : "No column of addresses was recognised.";
}
