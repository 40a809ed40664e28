import type { FileHandle } from "node:fs/promises";
import {
  ERR_EOCDR_NOT_FOUND,
  Reader,
  Uint8ArrayWriter,
  type Writer,
  ZipReader,
} from "@zip.js/zip.js";
import { BadBackup } from "./bad-backup.ts";

export type Zip = {
  has(name: string): boolean;
  read(name: string): Promise<Uint8Array>;
  /** Reads an entry of any size for its checksum alone. */
  check(name: string): Promise<void>;
};

// In the backups of 0.1.0, an entry's own header and the list of contents differ in a flag.
const CHECKS = { checkCrc32: true, checkLocalDirectory: false };

/** By its handle, so that a newer backup that takes its name meanwhile is not mixed in. */
class OpenFile extends Reader<FileHandle> {
  readonly #file: FileHandle;

  constructor(file: FileHandle, size: number) {
    super(file);
    this.#file = file;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
    await this.#file.read(bytes, { position });
    return bytes;
  }
}

async function whyUnreadable(file: OpenFile, { message }: Error): Promise<string> {
  if (file.size === 0) return "It is empty.";
  if (!Buffer.from("PK").equals(await file.readUint8Array(0, 2))) {
    return "It is not a Porchlight backup, which is a zip file.";
  }
  return message === ERR_EOCDR_NOT_FOUND
    ? "It is cut short: the end of the zip file is missing."
    : "It is damaged: its list of contents cannot be read.";
}

/** Reads entries by name, one at a time, and checks each. */
export async function openZip(handle: FileHandle): Promise<Zip> {
  const file = new OpenFile(handle, (await handle.stat()).size);
  const listed = await new ZipReader(file, CHECKS).getEntries().catch(async (error) => {
    throw new BadBackup(await whyUnreadable(file, error));
  });
  const entries = new Map(listed.map((entry) => [entry.filename, entry]));

  async function unpack<Result>(
    name: string,
    into: Writer<Result> | WritableStream,
  ): Promise<Result> {
    const entry = entries.get(name);
    if (!entry || entry.directory)
      throw new BadBackup(`It is damaged: ${name} is missing from it.`);
    return entry.getData<Result>(into).catch(() => {
      throw new BadBackup(`It is damaged: ${name} does not match its checksum.`);
    });
  }

  return {
    has: (name) => entries.has(name),
    read: (name) => unpack(name, new Uint8ArrayWriter()),
    check: (name) => unpack(name, new WritableStream()),
  };
}
