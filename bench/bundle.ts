import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

/** One script for `page.addScriptTag`, which puts the entry's exports in the global `inPage`. */
export async function bundle(entry: URL): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(entry), name: "inPage", formats: ["iife"] },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
