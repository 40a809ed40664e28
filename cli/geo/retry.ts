import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "#operations/setup-error.ts";

/** There is one more try than there are pauses. */
export type Patience = { timeoutMs: number; pausesMs: number[] };

export const PATIENCE: Patience = { timeoutMs: 120_000, pausesMs: [1000, 3000, 9000] };

export type Attempt<Value> = { value: Value } | { problem: string; mayPass: boolean };

/** What is missing or private stays so. A busy ArcGIS server says 400 too, so that is retried. */
export function failure(problem: string, code?: number): Attempt<never> {
  return { problem, mayPass: ![401, 403, 404, 498, 499].includes(code ?? 0) };
}

export async function httpFailure(response: Response): Promise<Attempt<never>> {
  await response.body?.cancel();
  return failure(`it answered with HTTP ${response.status}`, response.status);
}

function thrownFailure(error: Error): Attempt<never> {
  if (error instanceof SetupError) throw error;
  if (error.name === "TimeoutError") return failure("it did not answer in time");
  if (error instanceof SyntaxError) return failure("it sent a web page, or JSON that is cut short");
  return failure(`it could not be reached (${(error.cause as Error)?.message || error.message})`);
}

export async function withRetries<Value>(
  url: URL,
  pausesMs: number[],
  attempt: () => Promise<Attempt<Value>>,
): Promise<Value> {
  for (let tries = 0; ; tries++) {
    const outcome = await attempt().catch(thrownFailure);
    if ("value" in outcome) return outcome.value;
    if (!outcome.mayPass || tries === pausesMs.length) {
      throw new SetupError(
        `Cannot download from ${url.origin}${url.pathname}: ${outcome.problem}.`,
      );
    }
    await sleep(pausesMs[tries]);
  }
}
