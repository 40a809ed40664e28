import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "#operations/setup-error.ts";

type Contents = Record<string, string | Uint8Array>;

async function writeThenMove(folder: string, contents: Contents): Promise<void> {
  const files = Object.entries(contents);
  await mkdir(folder, { recursive: true });
  const aside = await mkdtemp(join(folder, ".download-"));
  try {
    for (const [name, content] of files) await writeFile(join(aside, name), content);
    for (const [name] of files) await rename(join(aside, name), join(folder, name));
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
}

/** All are written aside before any takes its place, so a full disk spoils none. */
export function replaceFiles(folder: string, contents: Contents): Promise<void> {
  return writeThenMove(folder, contents).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot write to ${folder} (${error.code}).`);
  });
}
