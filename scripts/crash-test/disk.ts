import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { open, rm, statfs } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Disk = { folder: string; release(): void };

const MEGABYTES = 400;

/** A tmpfs, so that writes fail as on any full disk and nothing else on the machine suffers. */
export function smallDisk(): Disk {
  const folder = mkdtempSync(join(tmpdir(), "porchlight-disk-"));
  const options = `size=${MEGABYTES}m,mode=755`;
  if (spawnSync("mount", ["-t", "tmpfs", "-o", options, "tmpfs", folder]).status !== 0) {
    rmSync(folder, { recursive: true });
    throw new Error("Cannot mount a tmpfs to fill. Run as root on Linux, or give --fills 0.");
  }
  return {
    folder,
    release() {
      spawnSync("umount", ["--lazy", folder]);
      rmSync(folder, { recursive: true });
    },
  };
}

export function ordinaryDisk(): Disk {
  const folder = mkdtempSync(join(tmpdir(), "porchlight-disk-"));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  return { folder, release: () => rmSync(folder, { recursive: true }) };
}

/** Leaves only `spare` bytes for the database to run into. Gives the way to make room again. */
export async function fill({ folder }: Disk, spare: number): Promise<() => Promise<void>> {
  const path = join(folder, "ballast");
  const { bavail, bsize } = await statfs(folder);
  const file = await open(path, "w");
  await file
    .writeFile(Buffer.alloc(Math.max(0, bavail * bsize - spare)))
    .catch((error) => {
      if (error.code !== "ENOSPC") throw error;
    })
    .finally(() => file.close());
  return () => rm(path);
}
