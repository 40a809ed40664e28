import { detectColumns, mappingProblem } from "#domain/import/columns.ts";
import { readPeople } from "#domain/import/people.ts";
import { hasText } from "#domain/import/table.ts";
import { readContactFile, unreadable } from "./contact-file.ts";

export async function contactsCheck(file: string): Promise<void> {
  const table = await readContactFile(file);
  const mapping = detectColumns(table);
  const cause = mappingProblem(table, mapping);
  if (cause) throw unreadable(file, cause);

  const { people, problems } = readPeople(table, mapping);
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
  const leftOut = table.headers.filter(
    (_, at) => !mapping[at] && table.rows.some(({ cells }) => hasText(cells[at] ?? "")),
  );
  if (leftOut.length > 0) console.error(`Columns left out: ${leftOut.join(", ")}`);
  const marked = people.filter(({ doNotContact }) => doNotContact).map(({ name }) => name);
  if (marked.length > 0) console.error(`Marked “do not contact”: ${marked.join(", ")}`);
  console.log(JSON.stringify(result, null, 2));
}
