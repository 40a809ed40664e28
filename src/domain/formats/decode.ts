import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { analyse, type EncodingName } from "chardet";

// Node 20's own decoder reads Windows-1252 as Latin-1, and loses the ’ of O’Brien.

/**
 * What chardet knows by its structure. It ranks the one-byte encodings by how much the text looks
 * like prose, which a list of names does not, so of those only Windows-1252 is read.
 */
const RECOGNIZED: EncodingName[] = ["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE"];

/** Less than this says only that nothing spoke against the encoding. */
const LEAST_CONFIDENCE = 25;

const START_BYTES = 32;
const SAMPLE_BYTES = 4096;

/** The start, and each accent with the byte after it: chardet takes seconds for a whole file. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let previous = 0;
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    if (at < START_BYTES || byte > 0x7f || previous > 0x7f) sample.push(byte);
    previous = byte;
  }
  return Uint8Array.from(sample);
}

function encodingOf(bytes: Uint8Array): string {
  const best = analyse(sampleOf(bytes)).find(
    ({ name, confidence }) => RECOGNIZED.includes(name) && confidence >= LEAST_CONFIDENCE,
  );
  return getBOMEncoding(bytes) ?? best?.name ?? "windows-1252";
}

/** The text, without its byte-order mark. `encoding` is for bytes that come with its name. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return new TextDecoder(encoding).decode(bytes);
}

type LongFile = { size: number; read(start: number, count: number): Promise<Uint8Array> };

/** The same for a file of any size. `part` is the share of it that has been read. */
export async function* decodeInPieces(
  { size, read }: LongFile,
  pieceBytes: number,
): AsyncGenerator<{ text: string; part: number }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (let at = 0; at < size; at += pieceBytes) {
    const bytes = await read(at, pieceBytes);
    // The first accent may be far into the file. It is judged with what follows, so that it is whole.
    if (!decoder && encodingOf(bytes) !== "ASCII") {
      decoder = new TextDecoder(encodingOf(await read(at, 2 * pieceBytes)));
    }
    const part = (at + bytes.length) / size;
    yield {
      text: decoder?.decode(bytes, { stream: part < 1 }) ?? decodeText(bytes, "utf-8"),
      part,
    };
  }
}
