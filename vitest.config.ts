import { defineConfig } from "vitest/config";

// These open backends of their own, or mock modules. The rest share one for each worker.
const ISOLATED = ["tests/{embedded,geo,cli}/**/*.test.ts"];

// One more than the cores, since each waits for its database a good part of its time.
const WORKERS = 3;

const everyProject = {
  // At bcrypt's usual cost, hashing the test accounts' passwords is a quarter of the run.
  env: { TZ: "America/Chicago", LITE_AUTH_BCRYPT_COST: "4" },
  maxWorkers: WORKERS,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  restoreMocks: true,
};

export default defineConfig({
  test: {
    globalSetup: "tests/support/global-setup.ts",
    maxWorkers: WORKERS,
    // Lite logs every request that it refuses, and many tests ask to be refused.
    silent: "passed-only",
    projects: [
      {
        test: {
          ...everyProject,
          name: "shared",
          include: ["tests/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      { test: { ...everyProject, name: "isolated", include: ISOLATED } },
    ],
  },
});
