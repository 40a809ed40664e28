import { isBirthColumn } from "#domain/voters/birth-dates.ts";
import {
  type ColumnUse,
  type ColumnUses,
  columnsFor,
  MOST_KEPT_COLUMNS,
  withoutUse,
  withUse,
} from "#domain/voters/column-uses.ts";
import { isListField, LIST_FIELDS } from "#domain/voters/list-columns.ts";
import type { Layout } from "#domain/voters/list-layout.ts";
import { SetupError } from "#operations/setup-error.ts";
import { findColumn } from "../find-column.ts";

export type ColumnOptions = { column?: string[]; keep?: string[]; forget?: boolean };

type Choice = { use: ColumnUse; name: string };

function columnFor({ use, name }: Choice, headers: string[]): number {
  const at = findColumn(headers, name);
  if (isBirthColumn(headers[at] ?? "") && use !== "birth_year") {
    throw new SetupError("A birth date is never imported. Its column can only give birth_year.");
  }
  return at;
}

function readChoice(choice: string): Choice {
  const [, use = "", name = ""] = /^([^=]*)=(.*)$/.exec(choice) ?? [];
  if (isListField(use) || (use === "history" && name === "")) return { use, name };
  const fields = Object.keys(LIST_FIELDS).join(", ");
  throw new SetupError(`--column takes FIELD=COLUMN, where FIELD is one of: ${fields}.`);
}

function withKept(uses: ColumnUses, name: string, headers: string[]): ColumnUses {
  const at = columnFor({ use: "kept", name }, headers);
  const use = uses[at];
  if (use && use !== "kept") {
    throw new SetupError(
      `"${name}" is already read as ${use}. To keep it instead, add --column ${use}=`,
    );
  }
  return withUse(uses, at, "kept");
}

/** The uses after each `--column FIELD=COLUMN`, which replaces the field's columns, and `--keep`. */
export function chooseColumns(layout: Layout, { column = [], keep = [], forget }: ColumnOptions) {
  const { headers } = layout;
  const choices = column.map(readChoice);
  let uses = forget ? layout.detected : layout.uses;
  for (const { use } of choices) uses = withoutUse(uses, use);
  for (const choice of choices) {
    if (choice.name) uses = withUse(uses, columnFor(choice, headers), choice.use);
  }
  for (const name of keep) uses = withKept(uses, name, headers);
  if (columnsFor(uses, "kept").length > MOST_KEPT_COLUMNS) {
    throw new SetupError(`At most ${MOST_KEPT_COLUMNS} other columns can be kept.`);
  }
  return uses;
}
