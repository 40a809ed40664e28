import { promisify } from "node:util";
import { crc32, deflateRaw } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import { SetupError } from "#operations/setup-error.ts";

export type Entry = { name: string; bytes: Uint8Array };

const DEFLATED = 8;

// fflate writes no Zip64, and past these limits would write nonsense without a word.
const MOST_ENTRIES = 0xfffe;
const MOST_BYTES = 4_200_000_000;

/** The bytes of a zip, with one entry in memory at a time. */
export async function* writeZip(entries: AsyncIterable<Entry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });

  let count = 0;
  let size = 0;
  for await (const { name, bytes } of entries) {
    // Node's deflate is off the main thread, which a running server needs for its requests.
    const deflated = await promisify(deflateRaw)(bytes);
    count += 1;
    size += deflated.length;
    if (count > MOST_ENTRIES || size > MOST_BYTES) {
      throw new SetupError("A backup holds at most 4 GB and 65,000 files. This campaign has more.");
    }
    const file: ZipInputFile = {
      filename: name,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATED,
    };
    zip.add(file);
    file.ondata?.(null, deflated, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
