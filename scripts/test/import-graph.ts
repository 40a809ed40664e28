import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };

// Every path here is from the project's root, with forward slashes.

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A type's import is left out, since nothing of it runs. */
const IMPORT = /(?:^(?:import|export) (?!type )(?:[^";]+? from )?|\bimport\()"([#.][^"]+)"/gm;

function resolve(importer: string, specifier: string): string {
  for (const [name, target] of Object.entries(manifest.imports)) {
    const prefix = name.slice(0, -1);
    if (specifier.startsWith(prefix)) {
      return posix.normalize(target.replace("*", specifier.slice(prefix.length)));
    }
  }
  return posix.join(posix.dirname(importer), specifier);
}

/** Empty for a file that has been deleted. */
export function sourceOf(file: string): string {
  return statSync(ROOT + file, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(ROOT + file, "utf8")
    : "";
}

const known = new Map<string, string[]>();

/** The project's own files that this one imports. */
function importsOf(file: string): string[] {
  if (!known.has(file)) {
    const specifiers = [...sourceOf(file).matchAll(IMPORT)].map(([, specifier = ""]) => specifier);
    known.set(
      file,
      specifiers.map((specifier) => resolve(file, specifier)),
    );
  }
  return known.get(file) ?? [];
}

/** All that running this file can load, each with the fewest imports that lead there. */
export function reachOf(file: string): Map<string, number> {
  const steps = new Map([[file, 0]]);
  for (const [reached, count] of steps) {
    for (const next of importsOf(reached)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

export function filesIn(folder: string, ending: string): string[] {
  return readdirSync(ROOT + folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .sort();
}
