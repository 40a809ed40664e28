import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { realpath, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "#operations/setup-error.ts";

export class FolderInUseError extends SetupError {}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Linux and Windows have sockets that are no file. Elsewhere a dead owner leaves one behind. */
async function addressFor(name: string): Promise<string> {
  if (process.platform === "linux") return `\0${name}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const path = join(tmpdir(), name);
  if (existsSync(path) && !(await isListening(path))) await rm(path, { force: true });
  return path;
}

/**
 * Two processes on one PGlite folder lose each other's writes. The lock is a local socket
 * named for the folder: unlike a file with a process id, it dies with its owner.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const digest = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  const address = await addressFor(`porchlight-${digest.slice(0, 16)}.lock`);

  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(address), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new FolderInUseError(
      `Another Porchlight is using ${folder}. Stop it, or set PORCHLIGHT_DATA_DIR to another folder.`,
    );
  });
  return () => void lock.close();
}
