import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { JSONReport } from "@playwright/test/reporter";
import { ROOT } from "../cli/build.ts";
import { PROJECT_SETTING_NAMES } from "../cli/hosted/project.ts";
import { programOf } from "../cli/programs.ts";
import { mailEnvironmentSchema } from "../supabase/functions/_shared/mail/settings.ts";
import { ensureChromium } from "./chromium.ts";
import { tallyPlaywright } from "./playwright-tally.ts";
import { accountForExit, conclude, NOTHING, ONE_FAILURE, type Tally } from "./tally.ts";

/** A developer's own settings must not point a test at their data. */
const RUN_SETTINGS = [
  "PORT",
  "DATABASE_URL",
  "PORCHLIGHT_DATA_DIR",
  "PORCHLIGHT_GEO_DIR",
  "PORCHLIGHT_PRECINCTS_URL",
  "PORCHLIGHT_GEOCODER",
  "PORCHLIGHT_GEOCODER_URL",
  ...PROJECT_SETTING_NAMES,
  ...Object.keys(mailEnvironmentSchema.shape),
];

const reports = mkdtempSync(join(tmpdir(), "porchlight-reports-"));

function run(program: string, args: string[], settings: NodeJS.ProcessEnv = {}): boolean {
  const env = { ...process.env, ...settings };
  const { status } = spawnSync(process.execPath, [program, ...args], {
    cwd: ROOT,
    env,
    stdio: ["ignore", "inherit", "inherit"],
  });
  return status === 0;
}

function readReport<Report>(file: string): Report | null {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return null;
  }
}

/** Lint and types are no tests, so they add to the counts only by failing. */
function check(program: string, args: string[]): Tally {
  return run(program, args) ? NOTHING : ONE_FAILURE;
}

function runVitest(): Tally {
  const file = join(reports, "vitest.json");
  const args = ["run", "--reporter=default", "--reporter=./scripts/vitest-tally.ts"];
  const exitedWell = run(programOf("vitest", "vitest"), args, { PORCHLIGHT_TALLY_FILE: file });
  return accountForExit(readReport<Tally>(file), exitedWell);
}

function runPlaywright(): Tally {
  const file = join(reports, "playwright.json");
  ensureChromium();
  const settings = { PLAYWRIGHT_JSON_OUTPUT_NAME: file };
  const args = ["test", "--reporter=list,json"];
  const exitedWell = run(programOf("@playwright/test", "playwright"), args, settings);
  const report = readReport<JSONReport>(file);
  return accountForExit(report && tallyPlaywright(report), exitedWell);
}

const STAGES: Record<string, () => Tally> = {
  Lint: () => check(programOf("@biomejs/biome", "biome"), ["check"]),
  Types: () => check(programOf("typescript", "tsc"), []),
  "Types of the service worker": () => check(programOf("typescript", "tsc"), ["-p", "sw"]),
  "Unit and database tests": runVitest,
  "Browser tests": runPlaywright,
};

function runStage(name: string, stage: () => Tally): Tally {
  console.log(`\n== ${name}`);
  try {
    return stage();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return ONE_FAILURE;
  }
}

for (const setting of RUN_SETTINGS) delete process.env[setting];
const testData = process.env.PORCHLIGHT_TEST_DATA;
if (testData) process.env.PORCHLIGHT_TEST_DATA = resolve(testData);

const results = Object.entries(STAGES).map(([name, stage]) => ({ name, ...runStage(name, stage) }));
rmSync(reports, { recursive: true, force: true });

const { lines, exitCode } = conclude(results, { maySkip: process.env.PORCHLIGHT_NO_SKIPS !== "1" });
const failures = results.filter(({ failed }) => failed > 0).map(({ name }) => `Failed: ${name}`);
console.log(["", ...failures, ...lines].join("\n"));
process.exitCode = exitCode;
