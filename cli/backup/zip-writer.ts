import { ReadableStream as NodeStream } from "node:stream/web";
import { ZipWriter } from "@zip.js/zip.js";

export type Entry = { name: string; chunks: Iterable<Uint8Array> };

async function addAll(zip: ZipWriter<unknown>, entries: AsyncIterable<Entry>): Promise<void> {
  for await (const { name, chunks } of entries) {
    await zip.add(name, NodeStream.from(chunks) as ReadableStream);
  }
  await zip.close();
}

/** The bytes of a zip, made no faster than they are taken. */
export async function* writeZip(entries: AsyncIterable<Entry>): AsyncGenerator<Uint8Array> {
  let output: TransformStreamDefaultController<Uint8Array> | undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      output = controller;
    },
  });
  const writing = addAll(new ZipWriter(writable), entries).catch((error) => output?.error(error));
  try {
    yield* readable;
  } finally {
    // Stopping early fails the write, which closes `entries` and so ends the database's snapshot.
    await writing;
  }
}
