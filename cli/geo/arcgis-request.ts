import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { SetupError } from "#operations/setup-error.ts";

/** There is one more try than there are pauses. */
export type Patience = { timeoutMs: number; pausesMs: number[] };

export const PATIENCE: Patience = { timeoutMs: 120_000, pausesMs: [1000, 3000, 9000] };

type Attempt<Value> = { value: Value } | { problem: string; mayPass: boolean };

const errorSchema = z.object({
  error: z.object({
    code: z.number().optional(),
    message: z.string().nullish(),
    details: z.array(z.string()).nullish(),
  }),
});

/** A layer that is missing or private stays so. A busy server says 400 too, so that is retried. */
function failure(problem: string, code?: number): Attempt<never> {
  return { problem, mayPass: ![401, 403, 404, 498, 499].includes(code ?? 0) };
}

function thrownFailure(error: Error): Attempt<never> {
  if (error.name === "TimeoutError") return failure("it did not answer in time");
  if (error instanceof SyntaxError) return failure("it sent a web page, or JSON that is cut short");
  return failure(`it could not be reached (${(error.cause as Error)?.message || error.message})`);
}

async function attempt<Value>(
  url: URL,
  schema: z.ZodType<Value>,
  timeoutMs: number,
): Promise<Attempt<Value>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) {
    await response.body?.cancel();
    return failure(`it answered with HTTP ${response.status}`, response.status);
  }

  // ArcGIS reports its errors inside a 200.
  const body: unknown = await response.json();
  const error = errorSchema.safeParse(body).data?.error;
  if (error) {
    const words = [error.message, ...(error.details ?? [])].filter(Boolean).join(" ");
    return failure(`it said "${words}"`, error.code);
  }
  const { success, data } = schema.safeParse(body);
  return success ? { value: data } : { problem: "it is not an ArcGIS layer", mayPass: false };
}

export async function askArcgis<Value>(
  url: URL,
  schema: z.ZodType<Value>,
  { timeoutMs, pausesMs }: Patience,
): Promise<Value> {
  for (let tries = 0; ; tries++) {
    const outcome = await attempt(url, schema, timeoutMs).catch(thrownFailure);
    if ("value" in outcome) return outcome.value;
    if (!outcome.mayPass || tries === pausesMs.length) {
      throw new SetupError(
        `Cannot download from ${url.origin}${url.pathname}: ${outcome.problem}.`,
      );
    }
    await sleep(pausesMs[tries]);
  }
}
