import { timingSafeEqual } from "hono/utils/buffer";
import type { Backend } from "#local/backend.ts";
import { embeddedStore } from "./embedded-store.ts";
import { backupBytes } from "./write-backup.ts";

export const BACKUP_PATH = "/_backup";

/** On PGlite every request waits for the snapshot, so a reader that has stalled is dropped. */
const PATIENCE_MS = 20_000;

function streamOf(bytes: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  let stalled: NodeJS.Timeout | undefined;
  async function cancel(): Promise<void> {
    clearTimeout(stalled);
    await bytes.return(undefined).catch(console.error);
  }
  return new ReadableStream({
    cancel,
    async pull(controller) {
      clearTimeout(stalled);
      const { done, value } = await bytes.next();
      if (done) return controller.close();
      stalled = setTimeout(cancel, PATIENCE_MS).unref();
      controller.enqueue(value);
    },
  });
}

/** How `porchlight backup` reads a database that a running server holds. */
export async function serveBackup(backend: Backend, request: Request): Promise<Response> {
  if (!(await timingSafeEqual(backend.keys.secret, request.headers.get("apikey") ?? ""))) {
    return new Response("A backup needs the secret key.", { status: 401 });
  }
  return new Response(streamOf(backupBytes(embeddedStore(backend))), {
    headers: { "content-type": "application/zip" },
  });
}
