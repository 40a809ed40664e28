import { z } from "zod";
import { type Attempt, failure, httpFailure, type Patience, withRetries } from "./retry.ts";

const errorSchema = z.object({
  error: z.object({
    code: z.number().optional(),
    message: z.string().nullish(),
    details: z.array(z.string()).nullish(),
  }),
});

async function attempt<Value>(
  url: URL,
  schema: z.ZodType<Value>,
  timeoutMs: number,
): Promise<Attempt<Value>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) return httpFailure(response);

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

export function askArcgis<Value>(
  url: URL,
  schema: z.ZodType<Value>,
  { timeoutMs, pausesMs }: Patience,
): Promise<Value> {
  return withRetries(url, pausesMs, () => attempt(url, schema, timeoutMs));
}
