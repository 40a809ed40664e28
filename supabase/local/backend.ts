import { mkdir } from "node:fs/promises";
import type { Kysely } from "kysely";
import { SetupError } from "#operations/setup-error.ts";
import { withAuthRules } from "./auth-rules.ts";
import { type BackgroundJob, startBackgroundJob } from "./background-job.ts";
import { type OpenDatabase, openDatabase } from "./database.ts";
import { logOnlyTraces } from "./discreet-log.ts";
import { lockFolder } from "./folder-lock.ts";
import type { Keys } from "./keys.ts";
import { type ServiceOptions, type Services, startServices } from "./services.ts";
import { settleStagedFiles } from "./staged-files.ts";
import { vacuumNextTable } from "./vacuum.ts";

export type Backend = Pick<Services, "mailbox" | "startMail"> & {
  keys: Keys;
  /** The database as its owner, past every policy. */
  database: Kysely<unknown>;
  fetch(request: Request): Promise<Response>;
  dataDir: string;
  close(): Promise<void>;
};

export type BackendOptions = ServiceOptions & { dataDir: string; databaseUrl?: string | undefined };

/** Supabase's Auth, REST and Storage APIs in this process, on PGlite or on PostgreSQL. */
export async function openBackend({
  dataDir,
  databaseUrl,
  ...options
}: BackendOptions): Promise<Backend> {
  await mkdir(dataDir, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`PORCHLIGHT_DATA_DIR: cannot make the folder ${dataDir} (${error.code}).`);
  });
  const unlock = await lockFolder(dataDir);
  const logAsBefore = logOnlyTraces();

  let opened: OpenDatabase | undefined;
  let services: Services | undefined;
  let vacuuming: BackgroundJob | undefined;
  async function close(): Promise<void> {
    await vacuuming?.stop();
    await services?.stop();
    await opened?.mail.settled();
    await opened?.driver.connection.close();
    logAsBefore();
    unlock();
  }

  try {
    opened = await openDatabase({ dataDir, databaseUrl });
    const { app, keys } = opened;
    const database = opened.driver.connection.kysely;
    await settleStagedFiles(database, dataDir);
    services = startServices(withAuthRules(app.fetch, database), keys, options);
    if (options.runsJobs && !databaseUrl) {
      vacuuming = startBackgroundJob(() => vacuumNextTable(database));
    }
    const { fetch, mailbox, startMail } = services;
    return { keys, database, fetch, mailbox, startMail, dataDir, close };
  } catch (error) {
    await close();
    throw error;
  }
}
