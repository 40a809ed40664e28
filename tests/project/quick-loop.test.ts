import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { FEATURE_SPECS } from "../../scripts/test/feature-specs.ts";
import { filesIn } from "../../scripts/test/import-graph.ts";
import { testsNear } from "../../scripts/test/tests-near.ts";
import config from "../../vitest.config.ts";
import { cachedFolder } from "../support/cached-folder.ts";
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";

test("every feature names browser tests, and they exist", () => {
  const features = filesIn("src/features", ".tsx").map((file) =>
    file.split("/").slice(2, 4).join("/"),
  );
  const specs = Object.values(FEATURE_SPECS).flatMap((names) => (names.length ? names : "none"));

  expect(new Set(Object.keys(FEATURE_SPECS))).toEqual(new Set(features));
  expect(specs.filter((name) => !existsSync(join(PROJECT_ROOT, `e2e/${name}.spec.ts`)))).toEqual(
    [],
  );
});

test.for([
  ["src/features/staff/inbox/calls.ts", "e2e/content.spec.ts"],
  ["src/widgets/import/columns-panel.tsx", "e2e/voter-list.spec.ts"],
  ["src/domain/doors/cut-turfs.ts", "tests/domain/turf-cutting.test.ts"],
  ["supabase/functions/capture-lead/handler.ts", "tests/server/leads.test.ts"],
  ["supabase/schemas/inbox/inbox.sql", "tests/server/inbox.test.ts"],
  ["tests/sync/once.test.ts", "tests/sync/once.test.ts"],
  ["docs/turf.md", "tests/project/docs.test.ts"],
])("a change to %s runs %s, and few others", ([changed, expected]) => {
  const { unit, browser } = testsNear([changed]);
  expect([...unit, ...browser]).toContain(expected);
  expect(unit.length + browser.length).toBeLessThan(15);
});

test("every test is in one project, and a test of pure code in one that starts no database", () => {
  const projects = config.test.projects.map((project) => project.test);
  const pure = projects.filter(({ globalSetup }) => !globalSetup).flatMap(({ include }) => include);

  expect(projects.flatMap(({ include }) => include).sort()).toEqual(filesIn("tests", ".test.ts"));
  expect(pure).toEqual(expect.arrayContaining(filesIn("tests/domain", ".test.ts")));
  expect(pure).not.toContain("tests/sync/once.test.ts");
});

test("a template is made again when an input changes, and never left half made", async () => {
  const [cache, input] = [scratchFolder(), join(scratchFolder(), "migration.sql")];
  const make = vi.fn(async (folder) => writeFileSync(join(folder, "made"), readFileSync(input)));
  async function templateOf(text) {
    writeFileSync(input, text);
    const folder = await cachedFolder({ name: "template", inputs: [input], make }, cache);
    return readFileSync(join(folder, "made"), "utf8");
  }

  expect([await templateOf("one"), await templateOf("one")]).toEqual(["one", "one"]);
  expect(make).toHaveBeenCalledOnce();

  make.mockRejectedValueOnce(new Error("A migration failed"));
  await expect(templateOf("two")).rejects.toThrow("A migration failed");
  expect(await templateOf("two")).toBe("two");
  expect(readdirSync(cache, { recursive: true })).toHaveLength(3);
});
