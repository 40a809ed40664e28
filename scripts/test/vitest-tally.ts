import { writeFileSync } from "node:fs";
import type { Reporter, TestCase, TestModule } from "vitest/node";
import { failure, NO_REASON, NOTHING, sum, type Tally } from "./tally.ts";

function tallyTest(test: TestCase): Tally {
  const result = test.result();
  if (result.state === "passed") return { ...NOTHING, passed: 1 };
  const cause = (result.errors?.[0] ?? test.module.errors()[0])?.message.split("\n")[0];
  const failed = failure(`${test.module.relativeModuleId}: ${test.fullName} (${cause})`);
  if (result.state !== "skipped") return failed;
  // Vitest also calls a test skipped when its file's set-up failed.
  if (!result.note && test.module.errors().length > 0) return failed;
  return { ...NOTHING, skipped: [{ name: test.fullName, reason: result.note ?? NO_REASON }] };
}

/** Vitest's own JSON reporter leaves out why a test skipped. */
export default class TallyReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const file = process.env.PORCHLIGHT_TALLY_FILE;
    if (file) writeFileSync(file, JSON.stringify(sum(tests.map(tallyTest))));
  }
}
