/** Where it broke, and the database's code. Never the message, which can quote someone's data. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "no trace";
  const code = "code" in error ? String(error.code) : "";
  const frames = error.stack?.replace(error.message, "").match(/^ +at .*$/gm) ?? [];
  return [`${error.name} ${code}`.trim(), ...frames].join("\n");
}
