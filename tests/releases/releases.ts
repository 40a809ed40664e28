import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../support/folders.ts";

const FIXTURES = join(PROJECT_ROOT, "tests/fixtures");

export const RELEASES = readdirSync(FIXTURES);

export const fixturePath = (version: string, file: string) => join(FIXTURES, version, file);

export function readFixture(version: string, file: string) {
  return readFileSync(fixturePath(version, file), "utf8");
}
