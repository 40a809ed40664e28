import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import connect from "postgres";
import { filesIn, reachOf } from "../../scripts/test/import-graph.ts";
import { cachedFolder } from "./cached-folder.ts";
import { findPostgres, startPostgres } from "./postgres-server.ts";

// What makes a template is loaded only when one is missing: loading takes longer than copying.

const inputs = [
  ...reachOf("tests/support/templates.ts").keys(),
  ...["supabase/migrations", "supabase/local", "tests/support"].flatMap((folder) =>
    filesIn(folder, ".sql"),
  ),
  "package-lock.json",
];

/** A PGlite data folder with the migrations run and no rows. */
export function migratedPglite() {
  return cachedFolder({
    name: "pglite",
    inputs,
    async make(dataDir) {
      const { openDatabase } = await import("#local/database.ts");
      await (await openDatabase({ dataDir })).driver.connection.close();
    },
  });
}

async function makeCluster(folder: string) {
  const { migrateAsHosted } = await import("./as-hosted.ts");
  const server = await startPostgres();
  if (!server) throw new Error("PostgreSQL is not installed.");
  const admin = connect(server.url);
  try {
    await mkdir(join(folder, "keys"));
    // One after the other, since the roles belong to the whole server.
    for (const name of ["migrated", "project"]) {
      await admin`create database ${admin(name)}`;
      await migrateAsHosted(
        new URL(name, server.url).href,
        join(folder, "keys"),
        name === "project",
      );
    }
  } finally {
    await admin.end();
    await server.stop({ saveTo: join(folder, "cluster") });
  }
}

/**
 * A throwaway PostgreSQL with two databases to copy: `migrated`, and `project`, which also has
 * stand-ins for Supabase's own services. Null where PostgreSQL is not installed.
 */
export async function startMigratedPostgres() {
  const program = findPostgres();
  if (!program) return null;
  const recipe = { name: "postgres", inputs: [...inputs, program], make: makeCluster };
  return startPostgres({ copyOf: join(await cachedFolder(recipe), "cluster") });
}
