import { traceOf } from "../functions/_shared/trace.ts";

/**
 * The embedded API hands each database error to `console.error` whole, with the row that caused it,
 * and has no setting against that. Until the returned function is called, only traces are printed.
 */
export function logOnlyTraces(): () => void {
  const print = console.error;
  console.error = (...parts: unknown[]): void =>
    print(...parts.map((part) => (typeof part === "string" ? part : traceOf(part))));
  return () => {
    console.error = print;
  };
}
