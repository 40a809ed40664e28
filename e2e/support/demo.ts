import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server } from "./server.ts";

// Seeding is most of a server's start. The demo counts its days from today, so it is kept for one run only.

/** Gives what removes it. */
export async function seedDemo(): Promise<() => void> {
  const saveTo = mkdtempSync(join(tmpdir(), "porchlight-demo-"));
  const server = await Server.quickest();
  await server.start();
  await server.dispose({ saveTo });
  process.env.PORCHLIGHT_TEST_DEMO = saveTo;
  return () => rmSync(saveTo, { recursive: true });
}

/** Not yet started, on a copy of the run's demo. */
export function demoServer(settings: Record<string, string> = {}): Promise<Server> {
  return Server.copyOf(process.env.PORCHLIGHT_TEST_DEMO as string, settings);
}
