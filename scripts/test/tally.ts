export type Skip = { name: string; reason: string };

/** `failed` names each failure. */
export type Tally = { passed: number; failed: string[]; skipped: Skip[] };

export const NO_REASON = "no reason given";

export const NOTHING: Tally = { passed: 0, failed: [], skipped: [] };

export const failure = (name: string): Tally => ({ ...NOTHING, failed: [name] });

export function sum(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.flatMap(({ failed }) => failed),
    skipped: tallies.flatMap(({ skipped }) => skipped),
  };
}

/** A crash, or a file that would not load, fails no test and must still fail the run. */
export function accountForExit(reported: Tally | null, exitedWell: boolean): Tally {
  if (!reported) return failure("The runner left no report");
  if (exitedWell || reported.failed.length > 0) return reported;
  return sum([reported, failure("The runner failed outside any test")]);
}

export function conclude(
  tallies: Tally[],
  { maySkip }: { maySkip: boolean },
): { lines: string[]; exitCode: number } {
  const { passed, failed, skipped } = sum(tallies);
  const failures = failed.length + (maySkip ? 0 : skipped.length);
  const label = maySkip ? "Skipped" : "Failed, since PORCHLIGHT_NO_SKIPS allows no skip";
  return {
    lines: [
      // A log is often read from its end, and a failure may be far above.
      ...failed.map((name) => `Failed: ${name}`),
      ...skipped.map(({ name, reason }) => `${label}: ${name} (${reason})`),
      `${passed} passed, ${failures} failed`,
    ],
    exitCode: failures > 0 ? 1 : 0,
  };
}
