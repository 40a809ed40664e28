import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { JSONReport } from "@playwright/test/reporter";
import { ROOT } from "../../cli/build.ts";
import { PROJECT_SETTING_NAMES } from "../../cli/hosted/project.ts";
import { programOf } from "../../cli/programs.ts";
import { mailEnvironmentSchema } from "../../supabase/functions/_shared/mail/settings.ts";
import { ensureChromium } from "../chromium.ts";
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

function runVitest(selection: string[]): Tally {
  const file = join(reports, "vitest.json");
  const args = ["run", "--reporter=default", "--reporter=./scripts/test/vitest-tally.ts"];
  const settings = { PORCHLIGHT_TALLY_FILE: file };
  const exitedWell = run(programOf("vitest", "vitest"), [...args, ...selection], settings);
  return accountForExit(readReport<Tally>(file), exitedWell);
}

function runPlaywright(selection: string[]): Tally {
  const file = join(reports, "playwright.json");
  ensureChromium();
  const settings = { PLAYWRIGHT_JSON_OUTPUT_NAME: file };
  const args = ["test", ...selection, "--reporter=list,json"];
  const exitedWell = run(programOf("@playwright/test", "playwright"), args, settings);
  const report = readReport<JSONReport>(file);
  return accountForExit(report && tallyPlaywright(report), exitedWell);
}

export type Stage = { name: string; run(): Tally };

export const LINT_AND_TYPES: Stage[] = [
  { name: "Lint", run: () => check(programOf("@biomejs/biome", "biome"), ["check"]) },
  { name: "Types", run: () => check(programOf("typescript", "tsc"), []) },
  {
    name: "Types of the service worker",
    run: () => check(programOf("typescript", "tsc"), ["-p", "sw"]),
  },
];

/** `selection` is Vitest's own arguments. */
export function unitTests(selection: string[]): Stage {
  return { name: "Unit and database tests", run: () => runVitest(selection) };
}

/** `selection` is Playwright's own arguments. */
export function browserTests(selection: string[]): Stage {
  return { name: "Browser tests", run: () => runPlaywright(selection) };
}

function attempt(stage: Stage): Tally {
  console.log(`\n== ${stage.name}`);
  try {
    return stage.run();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return ONE_FAILURE;
  }
}

/** Runs each, whatever became of those before it, and ends on their times and one count. */
export function runStages(stages: Stage[]): void {
  for (const setting of RUN_SETTINGS) delete process.env[setting];
  const testData = process.env.PORCHLIGHT_TEST_DATA;
  if (testData) process.env.PORCHLIGHT_TEST_DATA = resolve(testData);

  const results = stages.map((stage) => {
    const start = performance.now();
    const tally = attempt(stage);
    const seconds = Math.round((performance.now() - start) / 1000);
    return { ...tally, line: `${stage.name}: ${tally.failed > 0 ? "FAILED in " : ""}${seconds} s` };
  });
  rmSync(reports, { recursive: true, force: true });

  const maySkip = process.env.PORCHLIGHT_NO_SKIPS !== "1";
  const { lines, exitCode } = conclude(results, { maySkip });
  console.log(["", ...results.map(({ line }) => line), ...lines].join("\n"));
  process.exitCode = exitCode;
}
