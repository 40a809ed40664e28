import { expect, test } from "vitest";
import { OLDEST_IN_WORDS } from "#browser/oldest.ts";
import { filesIn, sourceOf } from "../../scripts/test/import-graph.ts";
import { tooNewIn } from "./too-new.ts";

const FILES = [...filesIn("src", ".ts"), ...filesIn("src", ".tsx"), ...filesIn("sw", ".ts")];

/** The first is Dexie's method. The others are used only after a test for them. */
const ALLOWED = [".toArray", ".getProperties", "navigator.share"];

test.each([
  ["URL.canParse(url)", "URL.canParse"],
  ["AbortSignal.any(signals)", "AbortSignal.any"],
  ["Object.groupBy(rows, keyOf)", "Object.groupBy"],
  ["menu.showPopover()", ".showPopover"],
  ["new BarcodeDetector()", "BarcodeDetector"],
  ["requestIdleCallback(work)", "requestIdleCallback"],
  ["navigator.vibrate(50)", "navigator.vibrate"],
])("%s is too new", (source, name) => {
  expect(tooNewIn(source)).toContain(name);
});

test("the app uses nothing that one of the oldest browsers lacks", () => {
  const uses = FILES.flatMap((file) =>
    tooNewIn(sourceOf(file))
      .filter((name) => !ALLOWED.includes(name))
      .map((name) => `${file}: ${name}`),
  );
  expect(uses).toEqual([]);
});

test("a page takes every Web Lock through the one file that gives them up", () => {
  const takers = FILES.filter(
    (file) => /^src/.test(file) && /locks\s*\.request/.test(sourceOf(file)),
  );
  expect(takers).toEqual(["src/browser/locks.ts"]);
});

test.each(["README.md", "docs/browsers.md"])("%s names the oldest browsers", (page) => {
  expect(sourceOf(page).replace(/\s+/g, " ")).toContain(OLDEST_IN_WORDS);
});
