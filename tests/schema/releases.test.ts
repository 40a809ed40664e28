import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { migrationFiles, readMigration } from "#operations/migration-files.ts";
import { RELEASES } from "../../scripts/schema/releases.ts";

test.each(RELEASES)("the migrations of $name are as they were released", async (release) => {
  const digest = createHash("sha256");
  for (const migration of await migrationFiles()) {
    if (migration.version > release.lastVersion) break;
    digest.update(`${migration.file}\n${await readMigration(migration)}`);
  }
  expect(digest.digest("hex")).toBe(release.sha256);
});
