// Plain JavaScript with no dependencies: this runs before anything is installed.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Porchlight needs Node 20.19 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

/** @param {URL} file */
function read(file) {
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

function installIfMissing() {
  // A copy that npm installed has no lock file, and its dependencies came with it.
  const lock = read(new URL("package-lock.json", root));
  if (!lock) return;

  const wanted = createHash("sha256").update(lock).digest("hex");
  const stamp = new URL("node_modules/.porchlight-lock", root);
  if (read(stamp) === wanted) return;

  // Whoever ran `npm ci` themselves needs no second one.
  const hasModules = existsSync(new URL("node_modules/.package-lock.json", root));
  console.error("Installing dependencies…");
  const { status } = spawnSync(
    `npm ${hasModules ? "install --no-save" : "ci"} --include=dev --no-audit --no-fund --loglevel=error`,
    { cwd: fileURLToPath(root), stdio: ["ignore", 2, 2], shell: true },
  );
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

/**
 * Installs what is missing, then runs a TypeScript file in this process.
 * @param {string} entry Its path from the project's root.
 */
export async function launch(entry) {
  checkNode();
  installIfMissing();
  const { register } = await import("tsx/esm/api");
  register();
  await import(new URL(entry, root).href);
}
