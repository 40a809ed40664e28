import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { matchPath } from "react-router-dom";
import { expect, test } from "vitest";
import { APP_PATHS } from "#app/app-paths.ts";
import { PUBLIC_PATHS } from "#app/public-paths.ts";
import { fieldRoutes, OPEN_ROUTES, staffRoutes } from "../../e2e/support/routes.ts";
import { PROJECT_ROOT } from "../support/folders.ts";

const IDS = { contact: "1", precinct: "1", event: "1" };
const WALKED = [...OPEN_ROUTES, ...fieldRoutes(IDS), ...staffRoutes(IDS)].map((route) =>
  route.replace(/\?.*/, ""),
);

test("the browser test's list has every word of every route", () => {
  const folder = join(PROJECT_ROOT, "src/app");
  const source = readdirSync(folder)
    .filter((name) => name.endsWith(".tsx"))
    .map((name) => readFileSync(join(folder, name), "utf8"));
  const paths = [...source.join().matchAll(/\bpath="([^"]+)"|\b(?:page|inner)\(\s*"([^"]+)"/g)];
  const words = paths.flatMap(([, path, page]) => (path ?? page).split("/"));
  const walked = WALKED.flatMap((route) => route.split("/"));

  expect(words).toEqual(expect.arrayContaining(["capture", "do-not-walk"]));
  expect(words.filter((word) => /^\w/.test(word) && !walked.includes(word))).toEqual([]);
});

test("a static host has a file or a rewrite for each, and never both", () => {
  const isRewritten = (route) => APP_PATHS.some((pattern) => matchPath(pattern, route));
  expect(WALKED.filter((route) => PUBLIC_PATHS.includes(route) === isRewritten(route))).toEqual([
    "/nowhere",
  ]);
});
