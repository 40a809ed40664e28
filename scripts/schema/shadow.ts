import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Kysely } from "kysely";
import { openDatabase } from "#local/database.ts";
import { SetupError } from "#operations/setup-error.ts";
import { asHostedOwner } from "../../tests/support/hosted-owner.ts";

export type Script = { name: string; sql: string };

export type Shadow = {
  database: Kysely<unknown>;
  /** Each in a transaction of its own. */
  run(scripts: Script[]): Promise<void>;
  close(): Promise<void>;
};

/**
 * A throwaway database, on PGlite unless an empty one is given. It is set up as a hosted project,
 * so that what only Supabase has is built too, and nothing passes that needs a superuser.
 */
export async function openShadow(databaseUrl?: string): Promise<Shadow> {
  const dataDir = await mkdtemp(join(tmpdir(), "porchlight-shadow-"));
  const { driver } = await openDatabase({ dataDir, databaseUrl, migrations: [] });
  const { runScript } = await asHostedOwner(driver, true);
  return {
    database: driver.connection.kysely,
    async run(scripts) {
      for (const { name, sql } of scripts) {
        await runScript(sql).catch((error: Error) => {
          throw new SetupError(`${name}: ${error.message}`);
        });
      }
    },
    async close() {
      await driver.connection.close();
      await rm(dataDir, { recursive: true });
    },
  };
}
