import { expect, test, vi } from "vitest";
import { createServer } from "#backend/server.ts";

test.for([
  [{ supabaseKey: "key" }, "supabaseUrl is required."],
  [{ supabaseUrl: "https://project.example" }, "supabaseKey is required."],
])("a config.json of only %j is named in the console", async ([config, message]) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const server = createServer({ origin: "", fetch: async () => Response.json(config) });

  expect(await server.attempt((signal) => server.config(signal))).toMatchObject({ ok: false });
  expect(logged).toHaveBeenCalledWith(message);
});
