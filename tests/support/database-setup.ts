import type { TestProject } from "vitest/node";
import { migratedPglite, startMigratedPostgres } from "./templates.ts";

declare module "vitest" {
  interface ProvidedContext {
    migratedDir: string;
    postgresUrl: string | null;
  }
}

/** Runs only when a chosen test needs a database: see vitest.config.ts. */
export default async function setUp(project: TestProject) {
  const migratedDir = await migratedPglite();
  const postgres = await startMigratedPostgres();
  project.provide("migratedDir", migratedDir);
  project.provide("postgresUrl", postgres?.url ?? null);
  return () => postgres?.stop();
}
