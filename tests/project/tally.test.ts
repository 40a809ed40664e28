import { expect, test } from "vitest";
import { tallyPlaywright } from "../../scripts/test/playwright-tally.ts";
import { accountForExit, conclude } from "../../scripts/test/tally.ts";

const passing = { passed: 3, failed: 0, skipped: [] };
const skipping = { passed: 1, failed: 0, skipped: [{ name: "A test", reason: "No database" }] };

test("skips are listed with their reasons, and the last line has the counts", () => {
  expect(conclude([passing, skipping], { maySkip: true })).toEqual({
    lines: ["Skipped: A test (No database)", "4 passed, 0 failed"],
    exitCode: 0,
  });
});

test("where no skips are allowed, each is a failure", () => {
  const { lines, exitCode } = conclude([passing, skipping], { maySkip: false });
  expect([lines.at(-1), exitCode]).toEqual(["4 passed, 1 failed", 1]);
});

test("a runner that fails without a failed test, or leaves no report, counts as one failure", () => {
  expect(accountForExit(passing, false)).toMatchObject({ passed: 3, failed: 1 });
  expect(accountForExit(null, true)).toMatchObject({ passed: 0, failed: 1 });
  expect(accountForExit({ ...passing, failed: 2 }, false)).toMatchObject({ failed: 2 });
});

test("a browser test that passed only on a retry counts as failed", () => {
  const spec = (status, annotations = []) => ({ title: status, tests: [{ status, annotations }] });
  const inner = { specs: [spec("flaky"), spec("skipped", [{ type: "skip", description: "Why" }])] };
  const report = { suites: [{ specs: [spec("expected"), spec("unexpected")], suites: [inner] }] };

  expect(tallyPlaywright(report)).toEqual({
    passed: 1,
    failed: 2,
    skipped: [{ name: "skipped", reason: "Why" }],
  });
});
