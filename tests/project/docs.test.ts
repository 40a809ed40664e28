import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../../cli/commands.ts";
import { TABLES } from "../access/who-may.ts";
import { PROJECT_ROOT } from "../support/folders.ts";

const DOCS = readdirSync(join(PROJECT_ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const OTHER_PAGES = ["README.md", "CHANGELOG.md", "SECURITY.md", "CONTRIBUTING.md"];

const read = (page: string) => readFileSync(join(PROJECT_ROOT, page), "utf8");

function anchorsOf(page: string) {
  return [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a page and a heading", () => {
  const broken = [...OTHER_PAGES, ...DOCS].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        if (!existsSync(join(PROJECT_ROOT, target))) return true;
        return anchor && !anchorsOf(target).includes(anchor);
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});

const publicTables = Object.keys(TABLES).flatMap((name) => /^public\.(.+)/.exec(name)?.[1] ?? []);

test.each([
  ["README.md", DOCS],
  ["docs/running.md", COMMANDS.map(({ name }) => `porchlight ${name}`)],
  ["docs/access.md", publicTables],
])("%s leaves nothing out", (page, names) => {
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(read(page)))).toEqual([]);
});
