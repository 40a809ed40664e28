import { decodeText } from "#domain/formats/decode.ts";
import { isTabular, readDelimited, splitOffDelimiter } from "./delimited.ts";
import { toTable } from "./header.ts";
import { MAX_BYTES, MAX_ROWS, TOO_LARGE, TOO_MANY_ROWS } from "./limits.ts";
import { readLines } from "./lines.ts";
import { isZip, refuseOtherFormats, refuseOtherText } from "./other-formats.ts";
import { type Table, Unreadable } from "./table.ts";
import { isVcard, readVcards } from "./vcard.ts";
import { rejoinLetters } from "./vcard-lines.ts";
import { readWorkbook } from "./workbook.ts";

export type TableReading =
  { status: "read"; table: Table } | { status: "unreadable"; cause: string };

const EMPTY = "There is nobody to read: the list is empty, or has only a header.";

function textTable(written: string): Table {
  // An iPhone ends its lines with two CRs and an LF.
  const text = written.replace(/\r\r\n|\r\n?/g, "\n");
  if (isVcard(text)) return readVcards(text);
  refuseOtherText(text);
  const { body, delimiter } = splitOffDelimiter(text);
  if (!isTabular(body, delimiter)) return readLines(body);
  return toTable(readDelimited(body, delimiter), "text");
}

function fileTable(bytes: Uint8Array): Table {
  if (isZip(bytes)) return readWorkbook(bytes);
  refuseOtherFormats(bytes);
  const text = decodeText(bytes);
  return textTable(isVcard(text) ? decodeText(rejoinLetters(bytes)) : text);
}

function reading(size: number, read: () => Table): TableReading {
  try {
    if (size > MAX_BYTES) throw new Unreadable(TOO_LARGE);
    const table = read();
    if (table.rows.length > MAX_ROWS) throw new Unreadable(TOO_MANY_ROWS);
    if (table.rows.length === 0) throw new Unreadable(EMPTY);
    return { status: "read", table };
  } catch (error) {
    if (error instanceof Unreadable) return { status: "unreadable", cause: error.message };
    throw error;
  }
}

/** A file of any supported kind, known by its content and never by its name. */
export function readFileTable(bytes: Uint8Array): TableReading {
  return reading(bytes.length, () => fileTable(bytes));
}

export function readPastedTable(text: string): TableReading {
  return reading(text.length, () => textTable(text));
}
