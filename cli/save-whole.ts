import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Private from its first byte. It gets its name only when it is whole, on the disk, and has passed
 * `check`, so a failure leaves whatever had that name.
 */
export async function saveWhole<Checked>(
  path: string,
  pieces: AsyncIterable<Uint8Array | string>,
  check: (partial: string) => Promise<Checked>,
): Promise<Checked> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  function stop(signal: NodeJS.Signals) {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of STOPPING_SIGNALS) process.once(signal, stop);
  try {
    await writeFile(partial, pieces, { flag: "wx", mode: 0o600, flush: true });
    const checked = await check(partial);
    await rename(partial, path);
    return checked;
  } finally {
    for (const signal of STOPPING_SIGNALS) process.off(signal, stop);
    await rm(partial, { force: true }).catch(() => undefined);
  }
}
