import { expect, test } from "vitest";
import { tallyPlaywright } from "../../scripts/test/playwright-tally.ts";
import { accountForExit, conclude } from "../../scripts/test/tally.ts";

const passing = { passed: 3, failed: [], skipped: [] };
const skipping = { passed: 1, failed: [], skipped: [{ name: "A test", reason: "No database" }] };

test("skips are listed with their reasons, and the last line has the counts", () => {
  expect(conclude([passing, skipping], { maySkip: true })).toEqual({
    lines: ["Skipped: A test (No database)", "4 passed, 0 failed"],
    exitCode: 0,
  });
});

test("each failure is named just above the counts", () => {
  expect(conclude([{ ...passing, failed: ["A test"] }], { maySkip: true })).toEqual({
    lines: ["Failed: A test", "3 passed, 1 failed"],
    exitCode: 1,
  });
});

test("where no skips are allowed, each is a failure", () => {
  const { lines, exitCode } = conclude([passing, skipping], { maySkip: false });
  expect([lines.at(-1), exitCode]).toEqual(["4 passed, 1 failed", 1]);
});

test("a runner that fails without a failed test, or leaves no report, counts as one failure", () => {
  expect(accountForExit(passing, false)).toMatchObject({
    passed: 3,
    failed: ["The runner failed outside any test"],
  });
  expect(accountForExit(null, true)).toMatchObject({ failed: ["The runner left no report"] });
  expect(accountForExit({ ...passing, failed: ["A", "B"] }, false).failed).toEqual(["A", "B"]);
});

test("a browser test that passed only on a retry counts as failed", () => {
  const spec = (status, annotations = []) => ({ title: status, tests: [{ status, annotations }] });
  const inner = { specs: [spec("flaky"), spec("skipped", [{ type: "skip", description: "Why" }])] };
  const report = { suites: [{ specs: [spec("expected"), spec("unexpected")], suites: [inner] }] };

  expect(tallyPlaywright(report)).toEqual({
    passed: 1,
    failed: ["unexpected", "flaky"],
    skipped: [{ name: "skipped", reason: "Why" }],
  });
});
