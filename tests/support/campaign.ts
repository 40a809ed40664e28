import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CompiledQuery } from "kysely";
import { inject } from "vitest";
import { createServer } from "#backend/server.ts";
import { openBackend } from "#local/backend.ts";
import { fillDatabase } from "../../cli/contents.ts";
import { createSite } from "../../cli/site.ts";
import { createDatabase, migratedDataFolder } from "./databases.ts";
import { scratchFolder } from "./folders.ts";
import { limitStatementTimes } from "./statement-limits.ts";

limitStatementTimes();

/** Requests are handed to the site in this process: nothing listens here. */
export const ORIGIN = "http://127.0.0.1";

export type Campaign = Awaited<ReturnType<typeof openCampaign>>;

export function tinySiteFolder() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "app.html"), "<title>The app</title>");
  return folder;
}

/** PostgreSQL where it is installed, since it needs far less processor. */
const quickestDriver = () => (inject("postgresUrl") ? "PostgreSQL" : "PGlite");

/** A backend with the real migrations and no rows, behind the real site. */
export async function openCampaign(driver = quickestDriver(), options = {}) {
  const databaseUrl =
    options.databaseUrl ?? (driver === "PostgreSQL" ? await createDatabase("migrated") : undefined);
  const dataDir = databaseUrl ? scratchFolder() : migratedDataFolder();
  const backend = await openBackend({ ...options, dataDir, databaseUrl });
  const site = createSite({ backend, isDemo: false, siteDir: tinySiteFolder() });
  const fetch = async (input, init?) => site.fetch(new Request(input, init));

  return {
    backend,
    dataDir,
    databaseUrl,
    fetch,
    server: createServer({ origin: ORIGIN, fetch, timeoutMs: 100_000 }),
    /** Runs one statement as the database's owner. */
    async query(text: string, parameters = []) {
      return (await backend.database.executeQuery(CompiledQuery.raw(text, parameters))).rows;
    },
    close: backend.close,
  };
}

let shared: Promise<Campaign> | undefined;

/** One for a worker's test files, with the sample map. Tests keep apart by signing up their own people. */
export function sharedCampaign() {
  shared ??= openCampaign().then(async (campaign) => {
    await fillDatabase(campaign.backend, { demo: false });
    return campaign;
  });
  return shared;
}
