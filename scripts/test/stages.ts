import { spawn } from "node:child_process";
import { once } from "node:events";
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
import { accountForExit, conclude, failure, NOTHING, type Tally } from "./tally.ts";

/** A developer's own settings must not point a test at their data. */
const RUN_SETTINGS = [
  "PORT",
  "DATABASE_URL",
  "PORCHLIGHT_DATA_DIR",
  "PORCHLIGHT_GEO_DIR",
  "PORCHLIGHT_PRECINCTS_URL",
  "PORCHLIGHT_CENSUS_FILES_URL",
  "PORCHLIGHT_GEOCODER",
  "PORCHLIGHT_GEOCODER_URL",
  ...PROJECT_SETTING_NAMES,
  ...Object.keys(mailEnvironmentSchema.shape),
];

const reports = mkdtempSync(join(tmpdir(), "porchlight-reports-"));

type Print = (text: string) => void;

async function run(program: string, args: string[], print: Print, settings = {}): Promise<boolean> {
  const env = { ...process.env, ...settings };
  const child = spawn(process.execPath, [program, ...args], {
    cwd: ROOT,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  for (const output of [child.stdout, child.stderr]) output.setEncoding("utf8").on("data", print);
  const [status] = await once(child, "close");
  return status === 0;
}

function readReport<Report>(file: string): Report | null {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return null;
  }
}

export type Stage = { name: string; run(print: Print): Promise<Tally> };

/** Lint and types are no tests, so they add to the counts only by failing. */
function check(name: string, program: string, args: string[]): Stage {
  return {
    name,
    run: async (print) => ((await run(program, args, print)) ? NOTHING : failure(name)),
  };
}

export const LINT_AND_TYPES: Stage[] = [
  check("Lint", programOf("@biomejs/biome", "biome"), ["check"]),
  check("Types", programOf("typescript", "tsc"), []),
  check("Types of the service worker", programOf("typescript", "tsc"), ["-p", "sw"]),
];

/** `selection` is Vitest's own arguments. */
export function unitTests(selection: string[]): Stage {
  const file = join(reports, "vitest.json");
  const args = [
    "run",
    ...selection,
    "--reporter=default",
    "--reporter=./scripts/test/vitest-tally.ts",
  ];
  return {
    name: "Unit and database tests",
    async run(print) {
      const settings = { PORCHLIGHT_TALLY_FILE: file };
      const exitedWell = await run(programOf("vitest", "vitest"), args, print, settings);
      return accountForExit(readReport<Tally>(file), exitedWell);
    },
  };
}

/** `selection` is Playwright's own arguments. */
export function browserTests(selection: string[]): Stage {
  const file = join(reports, "playwright.json");
  const args = ["test", ...selection, "--reporter=list,json"];
  return {
    name: "Browser tests",
    async run(print) {
      ensureChromium();
      const settings = { PLAYWRIGHT_JSON_OUTPUT_NAME: file };
      const exitedWell = await run(
        programOf("@playwright/test", "playwright"),
        args,
        print,
        settings,
      );
      const report = readReport<JSONReport>(file);
      return accountForExit(report && tallyPlaywright(report), exitedWell);
    },
  };
}

/** Starts it now, and holds its output back until `show` is called. */
function begin(stage: Stage) {
  const start = performance.now();
  let held = `\n== ${stage.name}\n`;
  let print: Print = (text) => {
    held += text;
  };
  const result = stage
    .run((text) => print(text))
    .catch((error: Error) => {
      print(`${error.message}\n`);
      return failure(stage.name);
    })
    .then((tally) => {
      const seconds = Math.round((performance.now() - start) / 1000);
      const verdict = tally.failed.length > 0 ? "FAILED in " : "";
      return { ...tally, line: `${stage.name}: ${verdict}${seconds} s` };
    });

  return {
    show() {
      print = (text) => process.stdout.write(text);
      print(held);
      return result;
    },
  };
}

/**
 * Runs one group after another, and the stages of a group side by side. Their output comes in
 * order, and ends on their times and one count.
 */
export async function runStages(...groups: Stage[][]): Promise<void> {
  for (const setting of RUN_SETTINGS) delete process.env[setting];
  const testData = process.env.PORCHLIGHT_TEST_DATA;
  if (testData) process.env.PORCHLIGHT_TEST_DATA = resolve(testData);

  const results = [];
  for (const group of groups) {
    for (const running of group.map(begin)) results.push(await running.show());
  }
  rmSync(reports, { recursive: true, force: true });

  const maySkip = process.env.PORCHLIGHT_NO_SKIPS !== "1";
  const { lines, exitCode } = conclude(results, { maySkip });
  console.log(["", ...results.map(({ line }) => line), ...lines].join("\n"));
  process.exitCode = exitCode;
}
