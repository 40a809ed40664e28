import { expect, test } from "vitest";
import { judgeAudit } from "../../scripts/audit-verdict.ts";

const report = (vulnerabilities) => JSON.stringify({ auditReportVersion: 2, vulnerabilities });

test("a high or critical finding fails the audit, by name", () => {
  const found = { a: { severity: "high" }, b: { severity: "low" }, c: { severity: "critical" } };
  expect(judgeAudit(report(found))).toEqual({ line: expect.stringContaining("a, c"), exitCode: 1 });
  expect(judgeAudit(report({ b: { severity: "moderate" } })).exitCode).toBe(0);
});

test.each(["", '{"message":"405 Method Not Allowed"}'])("%j is not taken for a pass", (output) => {
  expect(judgeAudit(output).line).toMatch(/^Not audited/);
});
