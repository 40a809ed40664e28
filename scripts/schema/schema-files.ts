import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { SetupError } from "#operations/setup-error.ts";
import type { Script } from "./shadow.ts";

const configSchema = z.object({
  db: z.object({ migrations: z.object({ schema_paths: z.array(z.string()) }) }),
});

/** Line ends are made alike, since a function's text includes them. */
export async function readScript(folder: string, name: string): Promise<Script> {
  return { name, sql: (await readFile(join(folder, name), "utf8")).replaceAll("\r\n", "\n") };
}

function matching(pattern: string, paths: string[]): string[] {
  const expression = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", "[^/]*")}$`);
  const found = paths.filter((path) => expression.test(`./${path}`));
  if (found.length === 0) throw new SetupError(`config.toml names ${pattern}, which is not there.`);
  return found;
}

/** The files of `schemas/` in a project's `supabase` folder, in the order that config.toml gives. */
export async function readSchema(folder: string): Promise<Script[]> {
  const config = configSchema.parse(parse(await readFile(join(folder, "config.toml"), "utf8")));
  const paths = (await readdir(join(folder, "schemas"), { recursive: true }))
    .filter((path) => path.endsWith(".sql"))
    .map((path) => `schemas/${path.replaceAll(sep, "/")}`)
    .sort();

  const ordered = new Set(config.db.migrations.schema_paths.flatMap((it) => matching(it, paths)));
  const stray = paths.find((path) => !ordered.has(path));
  if (stray) throw new SetupError(`${stray} would not be loaded. Put it in a subject's folder.`);
  return Promise.all([...ordered].map((path) => readScript(folder, path)));
}
