import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { detectColumns, mappingProblem } from "#domain/import/columns.ts";
import { MAX_BYTES } from "#domain/import/limits.ts";
import { readPeople } from "#domain/import/people.ts";
import { readFileTable } from "#domain/import/read-table.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem } from "./file-problem.ts";

export async function contactsCheck(file: string): Promise<void> {
  const unreadable = (cause: string) => new SetupError(`Cannot read ${file}: ${cause}`);
  // One byte past the limit is enough to refuse it.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error) => {
    throw unreadable(fileProblem(error));
  });
  const reading = readFileTable(bytes);
  if (reading.status === "unreadable") throw unreadable(reading.cause);
  const mapping = detectColumns(reading.table);
  const cause = mappingProblem(reading.table, mapping);
  if (cause) throw unreadable(cause);

  const { people, problems } = readPeople(reading.table, mapping);
  const result = {
    contacts: people.map(({ name, email, phone, address, city, state, zip }) => ({
      name,
      email,
      phone,
      address,
      city,
      state,
      zip,
    })),
    problems: problems.map(({ row, sheet, message }) => ({
      row,
      message: sheet && !message.includes(`“${sheet}”`) ? `Sheet “${sheet}”: ${message}` : message,
    })),
  };
  console.log(JSON.stringify(result, null, 2));
}
