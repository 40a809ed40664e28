import { stat } from "node:fs/promises";
import { formatMegabytes } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { writeProblem } from "../file-problem.ts";
import { projectStore } from "../hosted/backup-store.ts";
import { withProjectDatabase } from "../hosted/database.ts";
import { type RunningServer, requireCampaign, withBackendOrServer } from "../running-server.ts";
import type { Settings } from "../settings.ts";
import { saveBackup, withBackup } from "./backup-file.ts";
import { BACKUP_PATH } from "./backup-route.ts";
import { BadBackup } from "./bad-backup.ts";
import { embeddedStore } from "./embedded-store.ts";
import type { Manifest } from "./manifest.ts";
import { contentsOf } from "./report.ts";
import { backupBytes } from "./write-backup.ts";

async function* download({ address, secretKey }: RunningServer): AsyncGenerator<Uint8Array> {
  const request = { method: "POST", headers: { apikey: secretKey } };
  try {
    const { ok, status, body } = await fetch(address + BACKUP_PATH, request);
    if (!ok) throw new Error(`status ${status}`);
    yield* body as unknown as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw new Error(`The server did not finish it (${(error as Error).message}). See its log.`);
  }
}

function saveTo(path: string, bytes: AsyncIterable<Uint8Array>): Promise<Manifest> {
  return saveBackup(path, bytes).catch((error) => {
    throw new SetupError(`No backup was written to ${path}: ${writeProblem(error)}`);
  });
}

function save(settings: Settings, path: string): Promise<Manifest> {
  if (settings.project) {
    return withProjectDatabase(settings.project, (access) =>
      saveTo(path, backupBytes(projectStore(access))),
    );
  }
  requireCampaign(settings);
  return withBackendOrServer(settings, (reached) =>
    saveTo(path, "address" in reached ? download(reached) : backupBytes(embeddedStore(reached))),
  );
}

/** Last night's backup may be replaced, and nothing else. */
async function spareOtherFile(path: string): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile() || found.size === 0) return;
  await withBackup(path, async () => undefined).catch((error) => {
    if (!(error instanceof BadBackup)) return;
    throw new SetupError(`${path} exists and is no backup that opens. Delete it, or name another.`);
  });
}

export async function backup(settings: Settings, path: string): Promise<void> {
  await spareOtherFile(path);
  const manifest = await save(settings, path);
  for (const name of manifest.missingFiles) {
    console.error(`${name} is left out: Storage lists it, but its file is gone.`);
  }
  const { size } = await stat(path);
  console.log(`Saved ${contentsOf(manifest)} to ${path} (${formatMegabytes(size)}).`);
}
