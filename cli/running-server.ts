import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { type Backend, openBackend } from "#local/backend.ts";
import { FolderInUseError } from "#local/folder-lock.ts";
import { loadKeys } from "#local/keys.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { Settings } from "./settings.ts";

// Only one process can open a data folder, so a command reaches a running server over HTTP.

const recordSchema = z.object({ address: z.url(), database: z.string().nullable() });

function recordFile({ dataDir }: Settings): string {
  return join(dataDir, "server.json");
}

/** Without the password. */
function databaseName({ databaseUrl }: Settings): string | null {
  if (!databaseUrl) return null;
  const { host, pathname } = new URL(databaseUrl);
  return host + pathname;
}

export function recordAddress(settings: Settings, address: string): Promise<void> {
  const record: z.infer<typeof recordSchema> = { address, database: databaseName(settings) };
  return writeFile(recordFile(settings), JSON.stringify(record));
}

/** Also for whoever takes the folder: a killed server's port may be another program's by now. */
export function forgetAddress(settings: Settings): Promise<void> {
  return rm(recordFile(settings), { force: true });
}

async function readRecord(settings: Settings): Promise<z.infer<typeof recordSchema>> {
  return recordSchema.parse(JSON.parse(await readFile(recordFile(settings), "utf8")));
}

/** Null with the server stopped. Ask after `withCampaign`, which forgets a killed server's. */
export async function runningAddress(settings: Settings): Promise<string | null> {
  return (await readRecord(settings).catch(() => null))?.address ?? null;
}

/** Or a mistyped folder would be made, and taken for the campaign. */
export function requireCampaign({ dataDir }: Settings): void {
  if (existsSync(join(dataDir, "keys.json"))) return;
  throw new SetupError(`There is no campaign in ${dataDir}. Set PORCHLIGHT_DATA_DIR.`);
}

export type RunningServer = { address: string; secretKey: string };

async function runningServer(settings: Settings): Promise<RunningServer> {
  const { dataDir } = settings;
  const { address, database } = await readRecord(settings).catch(() => {
    throw new SetupError(`Another Porchlight is busy with ${dataDir}. Try again in a moment.`);
  });
  if (settings.databaseUrl && databaseName(settings) !== database) {
    throw new SetupError(
      `The server running on ${dataDir} uses another database than DATABASE_URL.`,
    );
  }
  return { address, secretKey: (await loadKeys(dataDir)).secret };
}

/** Gives `work` the backend itself, or else the server that holds it. */
export async function withBackendOrServer<Result>(
  settings: Settings,
  work: (reached: Backend | RunningServer) => Promise<Result>,
): Promise<Result> {
  const backend = await openBackend(settings).catch((error) => {
    if (error instanceof FolderInUseError) return null;
    throw error;
  });
  if (!backend) return work(await runningServer(settings));

  try {
    await forgetAddress(settings);
    return await work(backend);
  } finally {
    await backend.close();
  }
}
