import { once } from "node:events";
import { Worker } from "node:worker_threads";
import bcrypt from "bcryptjs";

export type Job = { password: string } & ({ cost: number } | { hash: string });

let thread: Worker | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

async function runInThread(job: Job): Promise<unknown> {
  thread ??= new Worker(new URL("password-thread.js", import.meta.url), { execArgv: [] });
  thread.ref();
  thread.postMessage(job);
  try {
    const [result] = await once(thread, "message");
    thread.unref();
    return result;
  } catch (error) {
    // An error ends the thread, and the next job starts another.
    thread = undefined;
    throw error;
  }
}

function inTurn(job: Job): Promise<unknown> {
  const result = lastTurn.then(() => runInThread(job));
  lastTurn = result.catch(() => undefined);
  return result;
}

/**
 * Lite hashes passwords on the thread that answers every request, for a tenth of a second each. This
 * has the same library do the same work on another. Lite takes no option for it, but calls through
 * this object.
 */
export function hashPasswordsAside(): void {
  Object.assign(bcrypt, {
    hash: (password: string, cost: number) => inTurn({ password, cost }),
    compare: (password: string, hash: string) => inTurn({ password, hash }),
  });
}
