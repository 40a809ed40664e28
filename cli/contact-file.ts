import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_BYTES } from "#domain/import/limits.ts";
import { readFileTable } from "#domain/import/read-table.ts";
import type { Table } from "#domain/import/table.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem } from "./file-problem.ts";

export function unreadable(file: string, cause: string): SetupError {
  return new SetupError(`Cannot read ${file}: ${cause}`);
}

export async function readContactFile(file: string): Promise<Table> {
  // One byte past the limit is enough to refuse it.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error) => {
    throw unreadable(file, fileProblem(error));
  });
  const reading = readFileTable(bytes);
  if (reading.status === "unreadable") throw unreadable(file, reading.cause);
  return reading.table;
}
