import type { FileHandle } from "node:fs/promises";
import { crc32, inflateRawSync } from "node:zlib";

// fflate checks no CRC, and reads either all of a zip into memory or, as a stream, ends an entry
// at the first bytes that look like a header, which an uploaded photo can hold.

/** Its message is a sentence about the file. */
export class BadBackup extends Error {}

export type ZipReader = { has(name: string): boolean; read(name: string): Promise<Buffer> };

type Listed = { isDeflated: boolean; crc: number; packed: number; size: number; at: number };

const LOCAL_HEADER_LENGTH = 30;
const LISTING = { signature: "PK\x01\x02", length: 46 };
const END = { signature: "PK\x05\x06", length: 22 };
const LONGEST_COMMENT = 0xffff;

function listEntries(directory: Buffer): Map<string, Listed> {
  const entries = new Map<string, Listed>();
  for (let at = 0; at < directory.length; ) {
    const record = directory.subarray(at);
    if (record.length < LISTING.length || record.toString("latin1", 0, 4) !== LISTING.signature) {
      throw new BadBackup("It is damaged: its list of contents cannot be read.");
    }
    const nameEnd = LISTING.length + record.readUInt16LE(28);
    entries.set(record.toString("utf8", LISTING.length, nameEnd), {
      isDeflated: record.readUInt16LE(10) !== 0,
      crc: record.readUInt32LE(16),
      packed: record.readUInt32LE(20),
      size: record.readUInt32LE(24),
      at: record.readUInt32LE(42),
    });
    at += nameEnd + record.readUInt16LE(30) + record.readUInt16LE(32);
  }
  return entries;
}

/** Reads entries by name, one at a time, and checks each. */
export async function openZip(file: FileHandle): Promise<ZipReader> {
  const { size: fileSize } = await file.stat();
  async function slice(position: number, length: number): Promise<Buffer> {
    const buffer = Buffer.alloc(Math.max(0, Math.min(length, fileSize - position)));
    await file.read(buffer, { position });
    return buffer;
  }

  if (fileSize === 0) throw new BadBackup("It is empty.");
  if (!(await slice(0, 2)).equals(Buffer.from("PK"))) {
    throw new BadBackup("It is not a Porchlight backup, which is a zip file.");
  }
  const tail = await slice(Math.max(0, fileSize - END.length - LONGEST_COMMENT), Infinity);
  const endAt = tail.lastIndexOf(END.signature, -END.length, "latin1");
  if (endAt < 0) throw new BadBackup("It is cut short: the end of the zip file is missing.");
  const entries = listEntries(
    await slice(tail.readUInt32LE(endAt + 16), tail.readUInt32LE(endAt + 12)),
  );

  async function unpack({ isDeflated, packed, size, at }: Listed): Promise<Buffer> {
    const header = await slice(at, LOCAL_HEADER_LENGTH);
    const start = at + LOCAL_HEADER_LENGTH + header.readUInt16LE(26) + header.readUInt16LE(28);
    const bytes = await slice(start, packed);
    return isDeflated ? inflateRawSync(bytes, { maxOutputLength: size + 1 }) : bytes;
  }

  return {
    has: (name) => entries.has(name),
    async read(name) {
      const entry = entries.get(name);
      if (!entry) throw new BadBackup(`It is damaged: ${name} is missing from it.`);
      const bytes = await unpack(entry).catch(() => null);
      if (!bytes || crc32(bytes) !== entry.crc) {
        throw new BadBackup(`It is damaged: ${name} does not match its checksum.`);
      }
      return bytes;
    },
  };
}
