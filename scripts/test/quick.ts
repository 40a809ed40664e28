import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { relative } from "node:path";
import { ROOT } from "../../cli/build.ts";
import { filesIn } from "./import-graph.ts";
import { browserTests, LINT_AND_TYPES, runStages, unitTests } from "./stages.ts";
import { testsNear } from "./tests-near.ts";

// About as many as fit in a minute.
const MOST_UNIT_FILES = 20;
const MOST_BROWSER_FILES = 3;

/** Or one file would keep one core busy, and leave the other idle. */
const SHARED_OUT = ["--fully-parallel", "--workers=2"];

function git(...args: string[]): string[] {
  return execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).split("\n").filter(Boolean);
}

function filesNamedBy(path: string): string[] {
  if (!existsSync(path)) {
    console.error(`There is no ${path}.`);
    process.exit(1);
  }
  const fromRoot = relative(ROOT, path).replaceAll("\\", "/");
  return statSync(path).isDirectory() ? filesIn(fromRoot, "") : [fromRoot];
}

/** The paths given, else what is not committed, else the last commit. */
function changedFiles(paths: string[]): string[] {
  if (paths.length > 0) return paths.flatMap(filesNamedBy);
  const uncommitted = [
    ...git("diff", "--name-only", "HEAD"),
    ...git("ls-files", "--others", "--exclude-standard"),
  ];
  return uncommitted.length > 0 ? uncommitted : git("show", "--name-only", "--format=");
}

const near = testsNear(changedFiles(process.argv.slice(2)));
const unit = near.unit.slice(0, MOST_UNIT_FILES);
const browser = near.browser.slice(0, MOST_BROWSER_FILES);
const left = near.unit.length + near.browser.length - unit.length - browser.length;

await runStages([
  ...LINT_AND_TYPES,
  ...(unit.length > 0 ? [unitTests(unit)] : []),
  ...(browser.length > 0 ? [browserTests([...browser, ...SHARED_OUT])] : []),
]);

if (unit.length + browser.length === 0) console.log("No test is near what changed.");
if (left > 0) console.log(`${left} more test files are near what changed: run npm test.`);
