// A small file whose columns are known by their headers.

import { fold, tidyLine } from "#domain/formats/text.ts";
import { HEADER_WITHIN, MAX_ROWS, TOO_MANY_ROWS } from "#domain/import/limits.ts";
import { hasText, type Row, Unreadable } from "#domain/import/table.ts";
import { readZip } from "#domain/import/zip-code.ts";
import { type ListFile, readPieces } from "#domain/voters/list-file.ts";

/** A column that the file lacks is missing from `cells`. With a `flaw`, they may be in the wrong columns. */
export type SheetRow<Field extends string> = {
  line: number;
  cells: Partial<Record<Field, string>>;
  flaw?: string;
};

export type RowProblem = { line: number; cause: string };

export type Sheet<Value> = { values: Value[]; problems: RowProblem[] };

export type Layout<Field extends string> = {
  /** Each is tried on a header's letters and digits, in lower case. */
  columns: Record<Field, RegExp>;
  isHeader(has: (field: Field) => boolean): boolean;
  /** What to say when no row is one. */
  needs: string;
};

const SLIPPED =
  "The row has more cells than the header. A cell with a comma needs quotation marks.";

export const ADDRESS_COLUMNS = {
  address: /^(polling(place|location)?|office|street|physical|location)?(address1?|street)$/,
  city: /^(polling(place|location)?)?(city|town)$/,
  zip: /^(polling(place|location)?)?(zip|zipcode|postalcode)$/,
};

/** Empty with no street: a town alone is no address. */
export function addressIn(cells: SheetRow<keyof typeof ADDRESS_COLUMNS>["cells"]): string {
  const zipCode = cells.zip && (readZip(cells.zip, "") ?? cells.zip);
  const town = [cells.city, zipCode].filter(Boolean).join(" ");
  return cells.address ? [cells.address, town].filter(Boolean).join(", ") : "";
}

const bare = (text: string) => fold(text).replace(/[^a-z\d]/g, "");

export const countyKey = (county: string) => bare(county).replace(/county$/, "");

async function readRows<Field extends string>(
  file: ListFile,
  { columns, isHeader, needs }: Layout<Field>,
): Promise<SheetRow<Field>[]> {
  const rows: Row[] = [];
  for await (const piece of readPieces(file, MAX_ROWS)) {
    if (rows.push(...piece.rows) > MAX_ROWS) throw new Unreadable(TOO_MANY_ROWS);
  }
  const fieldsIn = ({ cells }: Row) =>
    cells.map((cell) =>
      (Object.keys(columns) as Field[]).find((each) => columns[each].test(bare(cell))),
    );
  const header = rows
    .slice(0, HEADER_WITHIN)
    .find((row) => isHeader((field) => fieldsIn(row).includes(field)));
  if (!header) throw new Unreadable(needs);

  const fields = fieldsIn(header);
  const twice = fields.findIndex((field, at) => field && fields.indexOf(field) < at);
  if (twice >= 0) {
    const [one, other] = [header.cells[fields.indexOf(fields[twice])], header.cells[twice]];
    throw new Unreadable(`The columns “${one}” and “${other}” say the same thing. Remove one.`);
  }

  const width = header.cells.findLastIndex(hasText) + 1;
  return rows
    .slice(rows.indexOf(header) + 1)
    .filter(({ cells }) => cells.join() !== header.cells.join())
    .map(({ row, cells, flaw }) => ({
      line: row,
      cells: Object.fromEntries(
        fields.flatMap((field, at) => (field ? [[field, tidyLine(cells[at] ?? "")]] : [])),
      ) as SheetRow<Field>["cells"],
      flaw: flaw?.message ?? (cells.findLastIndex(hasText) >= width ? SLIPPED : undefined),
    }));
}

/** What a row says of one county or precinct, or why it cannot be used. */
export type Said<Value> = { line: number } & (
  | { about: string; value: Value; cause?: undefined }
  | { about?: string; cause: string }
);

/** Rows about one thing count once if they agree. If they do not, nothing says which is right, so none counts. */
function reconcile<Value>(rows: Said<Value>[]): Sheet<Value> {
  const bySubject = new Map<string | undefined, Said<Value>[]>();
  for (const row of rows) {
    if (!bySubject.has(row.about)) bySubject.set(row.about, []);
    bySubject.get(row.about)?.push(row);
  }
  const gist = (row: Said<Value>) => row.cause ?? fold(JSON.stringify(row.value));
  const values: Value[] = [];
  const problems: RowProblem[] = [];
  for (const row of rows) {
    if (row.cause !== undefined) {
      problems.push({ line: row.line, cause: row.cause });
      continue;
    }
    const alike = bySubject.get(row.about) ?? [];
    const rival = alike.find((other) => gist(other) !== gist(row));
    if (rival) {
      const cause = `Line ${rival.line} says something else for ${row.about}, so neither is used.`;
      problems.push({ line: row.line, cause });
    } else if (alike[0] === row) {
      values.push(row.value);
    }
  }
  return { values, problems };
}

/** Throws `Unreadable`. A row of which `judge` gives `[]` is passed over. */
export async function readSheet<Field extends string, Value>(
  file: ListFile,
  layout: Layout<Field>,
  judge: (row: SheetRow<Field>) => Said<Value> | [],
): Promise<Sheet<Value>> {
  return reconcile((await readRows(file, layout)).flatMap(judge));
}
