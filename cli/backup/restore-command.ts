import { openBackend } from "#local/backend.ts";
import { FolderInUseError } from "#local/folder-lock.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem, writeProblem } from "../file-problem.ts";
import { projectStore } from "../hosted/backup-store.ts";
import { withProjectDatabase } from "../hosted/database.ts";
import { forgetAddress } from "../running-server.ts";
import type { Settings } from "../settings.ts";
import { type Backup, withBackup } from "./backup-file.ts";
import { embeddedStore } from "./embedded-store.ts";
import { CARRIED_OVER, contentsOf, lostSince, moment, WHAT_FOLLOWS } from "./report.ts";
import { keepPresent, restore } from "./restore.ts";
import type { Store } from "./store.ts";
import { refuseNewer } from "./upgrade.ts";

function cannotKeep(error: NodeJS.ErrnoException): never {
  if (error instanceof FolderInUseError) {
    throw new Error("The server is running. Stop it, and run this again.");
  }
  // PGlite throws what is no Error.
  const cause = writeProblem(error) ?? "It does not open.";
  throw new Error(
    `The present data cannot be read and kept. ${cause}\nTo restore without it, ` +
      "use an empty PORCHLIGHT_DATA_DIR (and DATABASE_URL, if it is set), or a new project.",
  );
}

async function replaceWith(backup: Backup, store: Store, dataDir: string): Promise<string> {
  const kept = await keepPresent(store, dataDir).catch(cannotKeep);
  const { isCarriedOver, hasStaff } = await restore(store, dataDir, backup);
  const { manifest } = backup;
  return [
    `Restored ${contentsOf(manifest)}, as of ${moment(manifest.takenAt)}.`,
    `What was here before is in ${kept}.`,
    isCarriedOver ? CARRIED_OVER : lostSince(manifest.takenAt),
    ...(hasStaff ? [] : ["Nobody is on the staff now. Run: porchlight staff invite"]),
    WHAT_FOLLOWS,
  ].join("\n");
}

export async function restoreFile(settings: Settings, path: string): Promise<void> {
  const report = await withBackup(path, async (backup) => {
    await refuseNewer(backup);
    if (settings.project) {
      return withProjectDatabase(settings.project, (access) =>
        replaceWith(backup, projectStore(access), settings.dataDir),
      );
    }
    const backend = await openBackend(settings).catch(cannotKeep);
    try {
      await forgetAddress(settings);
      return await replaceWith(backup, embeddedStore(backend), settings.dataDir);
    } finally {
      await backend.close();
    }
  }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.path === path ? fileProblem(error) : writeProblem(error);
    throw new SetupError(`Cannot restore ${path}: ${cause}`);
  });
  console.log(report);
}
