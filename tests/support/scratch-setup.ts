import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratchDir: string;
  }
}

export default async function setUp(project: TestProject) {
  const scratchDir = await mkdtemp(join(tmpdir(), "porchlight-tests-"));
  project.provide("scratchDir", scratchDir);
  return () => rm(scratchDir, { recursive: true, force: true });
}
