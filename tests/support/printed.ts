import { vi } from "vitest";

/** What a command writes to standard output. */
export async function printedBy(command: () => Promise<void>) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  log.mockClear();
  await command();
  return log.mock.calls.join("\n");
}
