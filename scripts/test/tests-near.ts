import { FEATURE_SPECS } from "./feature-specs.ts";
import { filesIn, reachOf, sourceOf } from "./import-graph.ts";

/** Test files, the nearest first. */
export type NearTests = { unit: string[]; browser: string[] };

/** Each test file, with how far it is from a change: lower is nearer. */
type Distances = [test: string, distance: number][];

const isQuick = (test: string) => !test.includes(".release.");

/** Of the files that can load this one, those that need the fewest imports to. */
function nearestImporters(changed: string, among: string[]): Distances {
  const steps = among.map((file) => reachOf(file).get(changed) ?? Infinity);
  const fewest = Math.min(...steps);
  if (fewest === Infinity) return [];
  return among.filter((_, at) => steps[at] === fewest).map((file) => [file, fewest]);
}

/** Tests reach SQL and edge functions by name, not by an import. */
function namesDefinedIn(changed: string): string[] {
  const [, edgeFunction] = /^supabase\/functions\/([a-z-]+)\//.exec(changed) ?? [];
  if (edgeFunction) return [edgeFunction];
  if (!changed.startsWith("supabase/schemas/")) return [];
  const created = sourceOf(changed).matchAll(/^create (?:function|table|view) (\w+)\.(\w+)/gm);
  return [...created].map(([, schema, name = ""]) =>
    schema === "mutations" ? name.replace(/_v\d.*/, "").replace("_", ".") : name,
  );
}

function testsThatName(names: string[], tests: string[]): Distances {
  return tests.flatMap((test): Distances => {
    const named = names.filter((name) => sourceOf(test).includes(name)).length;
    return named > 0 ? [[test, 1 + 1 / named]] : [];
  });
}

/** These read files that they do not import. */
const READERS: [changed: RegExp, tests: RegExp][] = [
  [/^supabase\/(schemas\/|migrations\/|config\.toml)/, /^tests\/(schema|access)\//],
  [/^supabase\/local\/platform\.sql$/, /^tests\/embedded\/lite-fixes\./],
  [/\.md$/, /^tests\/project\/docs\./],
  [/^(docs\/api|CHANGELOG)\.md$/, /^tests\/releases\//],
  [/^src\/app\//, /^tests\/project\/routes\./],
  [/^biome\.json$/, /^tests\/project\/import-rules\./],
];

function unitTestsNear(changed: string, tests: string[]): Distances {
  const readers = tests.filter((test) =>
    READERS.some(([file, reader]) => file.test(changed) && reader.test(test)),
  );
  const named = testsThatName(namesDefinedIn(changed), tests);
  return [
    ...readers.map((test): Distances[number] => [test, 1]),
    ...(named.length > 0 ? named : nearestImporters(changed, tests)),
  ];
}

function browserTestsNear(changed: string, specs: string[]): Distances {
  if (changed.startsWith("e2e/")) return nearestImporters(changed, specs);
  if (changed.startsWith("sw/")) return [["e2e/update.spec.ts", 1]];
  if (changed.startsWith("src/app/")) return [["e2e/sign-in.spec.ts", 1]];
  // What is not on a screen has quicker tests of its own.
  if (!/^src\/(features|widgets|workspace|ui)\//.test(changed)) return [];
  const screens = filesIn("src/features", ".tsx");
  const users: Distances = changed.startsWith("src/features/")
    ? [[changed, 0]]
    : nearestImporters(changed, screens);
  return users.flatMap(([file, distance]) => {
    const names = FEATURE_SPECS[file.split("/").slice(2, 4).join("/")] ?? [];
    return names.map((name): Distances[number] => [`e2e/${name}.spec.ts`, distance]);
  });
}

function nearestFirst(distances: Distances): string[] {
  return [...new Set(distances.sort(([, a], [, b]) => a - b).map(([test]) => test))];
}

export function testsNear(changed: string[]): NearTests {
  const tests = filesIn("tests", ".test.ts").filter(isQuick);
  const specs = filesIn("e2e", ".spec.ts").filter(isQuick);
  return {
    unit: nearestFirst(changed.flatMap((file) => unitTestsNear(file, tests))),
    browser: nearestFirst(changed.flatMap((file) => browserTestsNear(file, specs))),
  };
}
