// A run that hangs must fail and say where. A wait for a lock is ended sooner, by PostgreSQL, whose
// error names the statement.

/** No step takes this long, however busy the machine. */
export const PATIENCE_MS = 60_000;

/** Fails once the trace has stopped growing. */
export function failIfStalled(
  running: Promise<void>,
  trace: string[],
  patience = PATIENCE_MS,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let steps = trace.length;
    const watch = setInterval(() => {
      if (trace.length === steps) {
        clearInterval(watch);
        reject(new Error(`The run hangs. Its last step was: ${trace.at(-1) ?? "none"}`));
      }
      steps = trace.length;
    }, patience);
    running.then(resolve, reject).finally(() => clearInterval(watch));
  });
}
