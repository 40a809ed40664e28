import "#domain/forms/no-eval.ts";
import { type Preview, previewImport } from "#domain/contacts/import-preview.ts";
import { detectColumns, type Mapping } from "#domain/import/columns.ts";
import { readFileTable, readPastedTable, type TableReading } from "#domain/import/read-table.ts";
import type { Table } from "#domain/import/table.ts";
import { PhoneDatabase } from "#store/database.ts";

// Reads a file and compares it with the phone's contacts, away from the page's thread.

export type Source = File | string | Table;

/** A new source, or the last one again with these columns. */
export type Question = { source: Source } | { mapping: Mapping };

export type Answer = { status: "read"; preview: Preview } | { status: "unreadable"; cause: string };

let last: TableReading = { status: "unreadable", cause: "Choose the file again." };

async function read(source: Source): Promise<TableReading> {
  if (typeof source === "string") return readPastedTable(source);
  if (!(source instanceof Blob)) return { status: "read", table: source };
  const bytes = await source.arrayBuffer().catch(() => null);
  if (bytes) return readFileTable(new Uint8Array(bytes));
  const cause = "It could not be opened. It may be a folder, or may not be on this device yet.";
  return { status: "unreadable", cause };
}

async function answer(userId: string, question: Question): Promise<Answer> {
  if ("source" in question) last = await read(question.source);
  if (last.status === "unreadable") return last;
  const { table } = last;
  const mapping = "mapping" in question ? question.mapping : detectColumns(table);
  const db = new PhoneDatabase(userId);
  const stored = await db.supporter_contacts.toArray().finally(() => db.close());
  return { status: "read", preview: previewImport(table, mapping, stored) };
}

let turn: Promise<void> = Promise.resolve();

// One at a time, so that answers leave in the order of their questions.
addEventListener("message", ({ data }: MessageEvent<{ userId: string; question: Question }>) => {
  turn = turn
    .then(() => answer(data.userId, data.question))
    .catch((error): Answer => ({ status: "unreadable", cause: `Reading it failed (${error}).` }))
    .then((reply) => postMessage(reply));
});
