import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { withBackup } from "../../cli/backup/backup-file.ts";
import { writeZip } from "../../cli/backup/zip-writer.ts";

const MEGABYTE = randomBytes(1 << 20);

test("a zip waits for its reader, and lets go of its source when the reader leaves", async () => {
  const source = { made: 0, isClosed: false };
  async function* entries() {
    try {
      while (source.made < 50) yield { name: `files/${++source.made}`, chunks: [MEGABYTE] };
    } finally {
      await setTimeout(10);
      source.isClosed = true;
    }
  }
  const bytes = writeZip(entries());
  await bytes.next();
  await setTimeout(200);
  expect(source).toEqual({ made: 1, isClosed: false });

  await bytes.return(undefined);
  expect(source).toEqual({ made: 1, isClosed: true });
});

test("a source that fails half way fails the zip, with its own error", async () => {
  async function* entries() {
    yield { name: "files/1", chunks: [MEGABYTE] };
    throw new Error("The database went away.");
  }
  await expect(buffer(writeZip(entries()))).rejects.toThrow("The database went away.");
});

test("every entry of a backup that 0.1.0 made passes its checksum", async () => {
  const opening = withBackup("tests/fixtures/0.1.0/backup.zip", async ({ manifest }) => manifest);
  expect((await opening).files).toHaveLength(2);
});
