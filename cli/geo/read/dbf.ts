import { isAscii, isUtf8 } from "node:buffer";
import { parseDbf } from "shpjs";
import { decodeText } from "#domain/formats/decode.ts";
import { SetupError } from "#operations/setup-error.ts";

type Row = Record<string, unknown>;

const FIELD_BYTES = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;

function encodingOf(file: string, records: Uint8Array, cpg: string): string {
  if (isAscii(records) || /utf.?8|65001/i.test(cpg)) return "utf-8";
  if (/1252|8859.?1$|latin.?1$/i.test(cpg)) return "windows-1252";
  // "System" is whatever the computer that wrote it used.
  if (/^(system|ansi|)$/i.test(cpg)) return isUtf8(records) ? "utf-8" : "windows-1252";
  throw new SetupError(`${file} has its text in the encoding "${cpg}". Export it as UTF-8.`);
}

function tidied(value: unknown): unknown {
  // The library gives NaN for an empty number.
  if (Number.isNaN(value)) return null;
  if (typeof value !== "string") return value;
  // It also uses Node's decoder, which on Node 20 loses the ’ of Windows-1252.
  return value.replace(/[\u0080-\u009f]/g, (control) =>
    decodeText(Buffer.from(control, "latin1"), "windows-1252"),
  );
}

/** A row for each of the shapefile's shapes, or null where one is marked as deleted. */
export function readRows(file: string, bytes: Uint8Array, cpg: string): (Row | null)[] {
  const damaged = new SetupError(`${file} has a .dbf that was cut short, or is damaged.`);
  const dbf = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (dbf.length <= FIELD_BYTES) throw damaged;
  const [count, start, width] = [dbf.readUInt32LE(4), dbf.readUInt16LE(8), dbf.readUInt16LE(10)];
  let end = FIELD_BYTES;
  while (end < start && dbf[end] !== END_OF_FIELDS) end += FIELD_BYTES;
  if (end >= start || width === 0 || dbf.length < start + count * width) throw damaged;

  // The library expects the records right after the fields, but some programs leave a gap.
  const records = dbf.subarray(start, start + count * width);
  const table = Buffer.concat([dbf.subarray(0, end + 1), records]);
  return parseDbf(table, encodingOf(file, records, cpg)).map((row, index) =>
    records[index * width] === DELETED
      ? null
      : Object.fromEntries(Object.entries(row).map(([name, value]) => [name, tidied(value)])),
  );
}
