import { defineConfig } from "@playwright/test";

/** These use no shared server, so they would come last, and leave one worker idle. */
const LONG = /(webkit|every-route)\.spec/;

/** For `npm run test:release`. */
const RELEASE = /\.release\.spec/;

/** The sweeps of the public site and the command center, whose pages also have specs of their own. */
const BEYOND_THE_FIELD = /as (a visitor|organizer|staff), (every|each) route/;

// The servers inherit it: every test signs someone up, and none needs a strong hash.
process.env.LITE_AUTH_BCRYPT_COST = "4";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/set-up.ts",
  // One more than the cores, since each waits a good part of its time.
  workers: 3,
  projects: [
    { name: "long", testMatch: LONG, grepInvert: BEYOND_THE_FIELD },
    { name: "app", testIgnore: [LONG, RELEASE] },
    { name: "release", testMatch: [RELEASE, /every-route\.spec/] },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
