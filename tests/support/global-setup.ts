import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import connect from "postgres";
import type { TestProject } from "vitest/node";
import { openBackend } from "#local/backend.ts";
import { migrateAsHosted } from "./as-hosted.ts";
import { startPostgres } from "./postgres-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    scratchDir: string;
    /** A data folder with the migrations run and no rows: copying it beats making another. */
    migratedDir: string;
    postgresUrl: string | null;
  }
}

/** One after the other, since the roles belong to the whole server. */
async function makeTemplates(serverUrl: string, dataDir: string) {
  await mkdir(dataDir);
  const admin = connect(serverUrl);
  for (const name of ["migrated", "project"]) {
    await admin`create database ${admin(name)}`;
    await migrateAsHosted(new URL(name, serverUrl).href, dataDir, name === "project");
  }
  await admin.end();
}

export default async function setUp(project: TestProject) {
  const scratchDir = await mkdtemp(join(tmpdir(), "porchlight-tests-"));
  const migratedDir = join(scratchDir, "migrated");
  const postgres = await startPostgres();
  await Promise.all([
    openBackend({ dataDir: migratedDir }).then((backend) => backend.close()),
    postgres && makeTemplates(postgres.url, join(scratchDir, "template")),
  ]);

  project.provide("scratchDir", scratchDir);
  project.provide("migratedDir", migratedDir);
  project.provide("postgresUrl", postgres?.url ?? null);

  return async () => {
    await postgres?.stop();
    await rm(scratchDir, { recursive: true, force: true });
  };
}
