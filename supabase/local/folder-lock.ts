import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpath, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "./setup-error.ts";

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

/**
 * Two processes on one PGlite folder lose each other's writes. The lock is a local socket
 * named for the folder: unlike a file with a process id, it dies with its owner.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const digest = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  const name = `porchlight-${digest.slice(0, 16)}.lock`;
  const path = process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);

  if (await isListening(path)) {
    throw new SetupError(
      `Another Porchlight is using ${folder}. Stop it, or set PORCHLIGHT_DATA_DIR to another folder.`,
    );
  }
  if (process.platform !== "win32") await rm(path, { force: true });

  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(path), "listening");
  return () => void lock.close();
}
