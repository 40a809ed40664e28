import { splitOffDelimiter } from "#domain/import/delimited.ts";
import { checkColumns, MAX_BYTES, TOO_LARGE } from "#domain/import/limits.ts";
import { isZip, refuseOtherFormats, refuseOtherText } from "#domain/import/other-formats.ts";
import { hasText, type Row, Unreadable } from "#domain/import/table.ts";
import { RowReader } from "#domain/import/text-rows.ts";
import { loadTowns } from "#domain/import/towns.ts";

/** As much of a browser's `File` as is needed to read one in pieces. */
export type ListFile = Pick<File, "name" | "size" | "lastModified"> & {
  slice(start: number, end: number): Pick<Blob, "arrayBuffer">;
};

/** The next rows that hold anything, numbered by line, and the share of the file that has been read. */
export type Piece = { rows: Row[]; part: number };

export const PIECE_BYTES = 256 * 1024;
const MOST_LINES_IN_A_ROW = 20;

async function bytesOf(file: ListFile, start: number, count: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, start + count).arrayBuffer());
}

async function* readDelimited(file: ListFile, mostRows: number): AsyncGenerator<Piece> {
  // Loaded with the first file, as the workbook's reader is, to spare the staff's other screens.
  const { decodeInPieces } = await import("#domain/formats/decode.ts");
  let reader: RowReader | undefined;
  let rest = "";
  let linesRead = 0;
  const read = (start: number, count: number) => bytesOf(file, start, count);
  for await (const { text, part } of decodeInPieces({ size: file.size, read }, PIECE_BYTES)) {
    const isLast = part === 1;
    // A CR at the very end may be half of a CR LF.
    let body = (rest + text).replace(isLast ? /\r{1,2}\n|\r/g : /\r{1,2}\n|\r(?!\r?$)/g, "\n");
    if (!reader) {
      refuseOtherText(body);
      const split = splitOffDelimiter(body);
      linesRead = split.body === body ? 0 : 1;
      body = split.body;
      reader = new RowReader(split.delimiter, MOST_LINES_IN_A_ROW);
    }
    const lines = body.split("\n");
    const end = isLast ? lines.length : lines.length - MOST_LINES_IN_A_ROW;
    const rows: Row[] = [];
    let isWidthChecked = false;
    let at = 0;
    while (at < end) {
      const { cells, flaw, length } = reader.read(lines, at);
      const row = linesRead + at + 1;
      at += length;
      if (!cells.some(hasText)) continue;
      if (!isWidthChecked) checkColumns(cells.findLastIndex(hasText) + 1);
      isWidthChecked = true;
      rows.push(flaw ? { row, cells, flaw } : { row, cells });
      if (rows.length >= mostRows) yield { rows: rows.splice(0), part };
    }
    linesRead += at;
    rest = lines.slice(at).join("\n");
    if (rest.length > PIECE_BYTES) {
      throw new Unreadable(
        `The lines from ${linesRead + 1} on are too long to be a list of people.`,
      );
    }
    yield { rows, part };
  }
}

/** A workbook cannot be read in pieces, so the limits of a contact import hold for it. */
async function readWorkbookRows(file: ListFile): Promise<Row[]> {
  const orAsCsv = (cause: string) => new Unreadable(`${cause} A CSV file can be of any size.`);
  if (file.size > MAX_BYTES) throw orAsCsv(TOO_LARGE);
  const { readFileTable } = await import("#domain/import/read-table.ts");
  const reading = readFileTable(await bytesOf(file, 0, file.size));
  if (reading.status === "unreadable") throw orAsCsv(reading.cause);
  const { headers, rows } = reading.table;
  // Numbers start again on each sheet, and an import resumes by them.
  if (new Set(rows.map(({ sheet }) => sheet)).size > 1) {
    throw new Unreadable("The workbook has several sheets. Save the one with the list as CSV.");
  }
  const filled = rows.map(({ row, cells }) => ({
    row,
    cells: headers.map((_, at) => cells[at] ?? ""),
  }));
  return [{ row: 0, cells: headers }, ...filled];
}

/**
 * Every row of a file of any size, titles and header included. A piece of a text file has at most
 * `mostRows`. Throws `Unreadable`.
 */
export async function* readPieces(file: ListFile, mostRows = Infinity): AsyncGenerator<Piece> {
  const start = await bytesOf(file, 0, 16);
  refuseOtherFormats(start);
  // Rows are read without waiting, and a line with no commas is split by its town.
  await loadTowns();
  if (isZip(start)) yield { rows: await readWorkbookRows(file), part: 1 };
  else yield* readDelimited(file, mostRows);
}

/** Enough rows to find the header by, and to show. */
export async function readFirstRows(file: ListFile): Promise<Row[]> {
  for await (const { rows } of readPieces(file)) {
    if (rows.length > 0) return rows.slice(0, 200);
  }
  throw new Unreadable("The file is empty.");
}
