import type { JSONReport, JSONReportSuite, JSONReportTest } from "@playwright/test/reporter";
import { failure, NO_REASON, NOTHING, sum, type Tally } from "./tally.ts";

function tallyTest(name: string, { status, annotations }: JSONReportTest): Tally {
  if (status === "expected") return { ...NOTHING, passed: 1 };
  if (status !== "skipped") return failure(name);
  const skip = annotations.find(({ type }) => type === "skip" || type === "fixme");
  return { ...NOTHING, skipped: [{ name, reason: skip?.description ?? NO_REASON }] };
}

function tallySuite({ specs, suites = [] }: JSONReportSuite): Tally {
  const own = specs.flatMap(({ title, tests }) => tests.map((test) => tallyTest(title, test)));
  return sum([...own, ...suites.map(tallySuite)]);
}

export function tallyPlaywright(report: JSONReport): Tally {
  return sum(report.suites.map(tallySuite));
}
