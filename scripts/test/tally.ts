export type Skip = { name: string; reason: string };

export type Tally = { passed: number; failed: number; skipped: Skip[] };

export const NO_REASON = "no reason given";

export const NOTHING: Tally = { passed: 0, failed: 0, skipped: [] };

export const ONE_FAILURE: Tally = { ...NOTHING, failed: 1 };

export function sum(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.reduce((total, { failed }) => total + failed, 0),
    skipped: tallies.flatMap(({ skipped }) => skipped),
  };
}

/** A crash, or a file that would not load, fails no test and must still fail the run. */
export function accountForExit(reported: Tally | null, exitedWell: boolean): Tally {
  if (!reported) return ONE_FAILURE;
  return exitedWell ? reported : { ...reported, failed: Math.max(reported.failed, 1) };
}

export function conclude(
  tallies: Tally[],
  { maySkip }: { maySkip: boolean },
): { lines: string[]; exitCode: number } {
  const { passed, failed, skipped } = sum(tallies);
  const failures = failed + (maySkip ? 0 : skipped.length);
  const label = maySkip ? "Skipped" : "Failed, since PORCHLIGHT_NO_SKIPS allows no skip";
  return {
    lines: [
      ...skipped.map(({ name, reason }) => `${label}: ${name} (${reason})`),
      `${passed} passed, ${failures} failed`,
    ],
    exitCode: failures > 0 ? 1 : 0,
  };
}
