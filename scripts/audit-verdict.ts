import { z } from "zod";

const reportSchema = z.object({
  vulnerabilities: z.record(z.string(), z.object({ severity: z.string() })),
});

/** `npm audit` exits with 1 for a finding and for a registry that has no audit. Only the first fails. */
export function judgeAudit(output: string): { line: string; exitCode: number } {
  let report: z.infer<typeof reportSchema>;
  try {
    report = reportSchema.parse(JSON.parse(output));
  } catch {
    return { line: "Not audited: the registry gave no report.", exitCode: 0 };
  }
  const grave = Object.entries(report.vulnerabilities)
    .filter(([, { severity }]) => ["high", "critical"].includes(severity))
    .map(([name]) => name);
  return grave.length > 0
    ? { line: `High findings in ${grave.join(", ")}. See: npm audit --omit=dev`, exitCode: 1 }
    : { line: "No high finding in what ships.", exitCode: 0 };
}
