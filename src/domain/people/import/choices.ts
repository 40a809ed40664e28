// What staff choose before a file of people is imported.

import type { Channel } from "#domain/consent/standing.ts";
import { isBlank } from "#domain/formats/text.ts";
import { FIELD_LABELS, fieldCalled, headerKey } from "#domain/import/column-names.ts";
import { detectColumns } from "#domain/import/columns.ts";
import { cellText } from "#domain/import/people.ts";
import type { Table } from "#domain/import/table.ts";
import { isBirthColumn, mayBeBirthDate } from "#domain/voters/birth-dates.ts";
import { LIST_FIELDS } from "#domain/voters/list-columns.ts";
import { ID_KINDS, idKindCalled } from "#domain/voters/voter-id.ts";

// A supporter's notes belong to a contact. Here they are a column like any other.
const { notes: _, ...FIELDS } = FIELD_LABELS;

export const USES = {
  keep: "Keep as a column",
  support: "Support",
  regn_num: LIST_FIELDS.regn_num,
  van_id: LIST_FIELDS.van_id,
  ...FIELDS,
};

export type Use = keyof typeof USES;

export const isUse = (name: string): name is Use => Object.hasOwn(USES, name);

export type StatedConsent = {
  source: string;
  wording: string;
  channels: Channel[];
  /** The column that says who agreed. With none, everyone did. */
  column: number | null;
};

export type Choices = {
  /** For each column, or null to leave it out. */
  uses: Array<Use | null>;
  /** The file's 5 is its strongest support. */
  isScaleReversed: boolean;
  tag: string;
  consent: StatedConsent | null;
};

const MOST_KEPT = 50;

const ONE_COLUMN_EACH: Use[] = ["support", ...ID_KINDS];

export function filledCells({ rows }: Table, column: number): string[] {
  return rows.flatMap(({ cells }) => cellText(cells[column] ?? "") || []);
}

/** By its name, or else by dates on which most of its people could have been born. */
export function holdsBirthDates(table: Table, column: number): boolean {
  const thisYear = new Date().getFullYear();
  const cells = filledCells(table, column).slice(0, 100);
  const births = cells.filter((cell) => mayBeBirthDate(cell, thisYear));
  return isBirthColumn(table.headers[column] ?? "") || births.length * 2 > cells.length;
}

function ownUseOf(header: string): Use | undefined {
  if (/^support(?:level)?$/.test(headerKey(header))) return "support";
  return idKindCalled(header);
}

export function detectChoices(table: Table): Choices {
  const own = table.headers.map(ownUseOf);
  // Under a header that names only ids, a guess by content would take them for phone numbers.
  const isGuessed = !table.headers.some(fieldCalled);
  const fields = isGuessed && own.some(Boolean) ? [] : detectColumns(table);
  const uses = own.map((use, at) => {
    if (use) return own.indexOf(use) === at ? use : null;
    // A contact has no use for a middle name, and here it tells people apart.
    if (fieldCalled(table.headers[at] ?? "") === "middleName") return "middleName";
    const field = fields[at] ?? "";
    return isUse(field) ? field : null;
  });
  return { uses, isScaleReversed: false, tag: "", consent: null };
}

export function withUse(choices: Choices, column: number, use: Use | null): Choices {
  const isTaken = (other: Use | null) =>
    other === use && ONE_COLUMN_EACH.some((one) => one === use);
  const uses = choices.uses.map((other) => (isTaken(other) ? null : other));
  return { ...choices, uses: uses.with(column, use) };
}

export function leftOutColumns({ headers }: Table, { uses, consent }: Choices): string[] {
  return headers.filter((_, at) => !uses[at] && at !== consent?.column);
}

function consentProblem({ source, wording, channels }: StatedConsent): string | null {
  if (isBlank(source)) return "Say where they agreed.";
  if (isBlank(wording)) return "Give the wording that they agreed to.";
  return channels.length === 0 ? "Choose what they agreed to: e-mail, texts or calls." : null;
}

/** Why the file cannot be imported with these choices, or null. */
export function choicesProblem(table: Table, { uses, consent }: Choices): string | null {
  const has = (...wanted: Use[]) => wanted.some((use) => uses.includes(use));
  const isNamed = has("name", "firstName", "lastName");
  const isPlaced = has("address", "streetName", "poBox", "city", "zip");
  if (!has(...ID_KINDS, "email", "phone") && !(isNamed && isPlaced)) {
    const found = table.headers.slice(0, 12).map((header) => `“${header.slice(0, 40)}”`);
    return (
      "No column of voter ids, e-mails, phone numbers, or names with addresses was recognized " +
      `among ${found.join(", ")}.`
    );
  }

  const kept = [...uses.keys()].filter((at) => uses[at] === "keep");
  const births = kept.find((at) => holdsBirthDates(table, at));
  if (births !== undefined) {
    return `“${table.headers[births]}” seems to hold birth dates, which are never imported.`;
  }
  if (kept.length > MOST_KEPT) return `Keep at most ${MOST_KEPT} columns.`;
  return consent && consentProblem(consent);
}
