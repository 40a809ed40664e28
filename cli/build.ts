import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SetupError } from "#operations/setup-error.ts";
import { programOf } from "./programs.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

const INPUTS = [
  "src",
  "sw",
  "build",
  "public",
  "index.html",
  "vite.config.ts",
  "package.json",
  "package-lock.json",
];
const STAMP = ".sources";

function filesUnder(path: string): string[] {
  if (!existsSync(join(ROOT, path))) return [];
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function hashSources(): string {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

function isBuiltFrom(sources: string): boolean {
  return existsSync(join(DIST, STAMP)) && readFileSync(join(DIST, STAMP), "utf8") === sources;
}

/** Builds the site into `dist/`, unless that is already a build of these sources. */
export function buildIfStale(): void {
  const sources = hashSources();
  if (isBuiltFrom(sources)) return;

  console.error("Building the app…");
  // Built aside and swapped in, so that a failed or simultaneous build leaves no half a site.
  const aside = `${DIST}-${process.pid}`;
  const { status } = spawnSync(
    process.execPath,
    [programOf("vite", "vite"), "build", "--outDir", aside, "--logLevel", "warn"],
    {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: "production" },
      stdio: ["ignore", 2, 2],
    },
  );

  if (status === 0 && !isBuiltFrom(sources)) {
    writeFileSync(join(aside, STAMP), sources);
    rmSync(DIST, { recursive: true, force: true });
    renameSync(aside, DIST);
  }
  rmSync(aside, { recursive: true, force: true });
  if (status !== 0) throw new SetupError("The build failed.");
}
