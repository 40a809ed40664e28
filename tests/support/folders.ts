import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An empty folder that goes when the run ends. */
export function scratchFolder() {
  return mkdtempSync(join(inject("scratchDir"), "folder-"));
}
