import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openBackend } from "#local/backend.ts";
import { programOf } from "../cli/programs.ts";
import manifest from "../package.json" with { type: "json" };
import { writeBackupAndPhone } from "./fixtures/backup-and-phone.ts";
import { freezeParsers } from "./fixtures/frozen-parsers.ts";
import { formatInterface, readInterface } from "./fixtures/interface.ts";
import { migrationDigests } from "./fixtures/migration-digests.ts";

const { version } = manifest;
const folder = fileURLToPath(new URL(`../tests/fixtures/${version}`, import.meta.url));
if (existsSync(folder)) {
  console.error(
    `${version} has its fixtures, and they never change. Raise the version in package.json first.`,
  );
  process.exit(1);
}

async function describeInterface(dataDir: string): Promise<string> {
  const backend = await openBackend({ dataDir });
  return readInterface(backend.database).then(formatInterface).finally(backend.close);
}

// Made elsewhere first, so that a run that fails leaves nothing that passes for a release.
const scratch = await mkdtemp(join(tmpdir(), "porchlight-fixtures-"));
try {
  const draft = join(scratch, "draft");
  await mkdir(draft);
  await writeFile(join(draft, "interface.txt"), await describeInterface(join(scratch, "data")));
  await writeFile(join(draft, "migrations.txt"), `${(await migrationDigests()).join("\n")}\n`);
  await writeFile(join(draft, "parsers.js"), await freezeParsers(version));
  await writeBackupAndPhone(draft);
  await cp(draft, folder, { recursive: true, force: false, errorOnExist: true });
} finally {
  await rm(scratch, { recursive: true, force: true });
}
execFileSync(process.execPath, [programOf("@biomejs/biome", "biome"), "check", "--write", folder]);
