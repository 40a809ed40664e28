import { defineConfig } from "vitest/config";
import { filesIn, reachOf, sourceOf } from "./scripts/test/import-graph.ts";

const all = filesIn("tests", ".test.ts");
const release = all.filter((test) => test.endsWith(".release.test.ts"));
const tests = all.filter((test) => !release.includes(test));
const needsDatabase = (test: string) => reachOf(test).has("tests/support/databases.ts");
const mocksModules = (test: string) => sourceOf(test).includes("vi.mock(");

function project(name: string, include: string[], settings: object = {}) {
  const test = {
    name,
    include,
    // At bcrypt's usual cost, hashing the test accounts' passwords is a quarter of the run.
    env: { TZ: "America/Chicago", LITE_AUTH_BCRYPT_COST: "4" },
    // Loading the backend anew takes longer than most files' tests.
    isolate: false,
    // PGlite's code is thrown away before optimizing it has paid off.
    execArgv: ["--liftoff-only"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default of one second is too short on a busy machine.
    expect: { poll: { timeout: 60_000 } },
    restoreMocks: true,
    ...settings,
  };
  return { test };
}

const plain = tests.filter((test) => !mocksModules(test));
// A project's set-up runs only if one of its tests does, so pure tests start no database.
const withDatabase = { globalSetup: "tests/support/database-setup.ts" };

export default defineConfig({
  test: {
    globalSetup: "tests/support/scratch-setup.ts",
    // One more than the cores, since each waits for its database a good part of its time.
    maxWorkers: 3,
    // Lite logs every request that it refuses, and many tests ask to be refused.
    silent: "passed-only",
    projects: [
      project(
        "pure",
        plain.filter((test) => !needsDatabase(test)),
      ),
      project("database", plain.filter(needsDatabase), withDatabase),
      project("mocking", tests.filter(mocksModules), { ...withDatabase, isolate: true }),
      project("release", release, withDatabase),
    ],
  },
});
