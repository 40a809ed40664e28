import { importPeople } from "#backend/people-import.ts";
import { readFileTable } from "#domain/import/read-table.ts";
import { detectChoices, withUse } from "#domain/people/import/choices.ts";
import { readRows } from "#domain/people/import/rows.ts";
import { askThrough } from "./list-keeper.ts";
import type { Supporter } from "./people.ts";

/** A file of people as the import reads it. `keep` names the other columns to keep. */
export function readText(text: string, { keep = [], ...chosen } = {}) {
  const { table } = readFileTable(Buffer.from(text));
  const choices = keep.reduce(
    (soFar, header) => withUse(soFar, table.headers.indexOf(header), "keep"),
    { ...detectChoices(table), ...chosen },
  );
  return { name: "people.csv", table, choices, rows: readRows(table, choices) };
}

export function importText({ api }: Supporter, text: string, chosen = {}) {
  return importPeople(askThrough(api), readText(text, chosen));
}
