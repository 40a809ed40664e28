import { expect, test } from "vitest";
import { bandsOf, formatPercent, percent } from "#domain/figures/results.ts";
import { marksUpTo } from "#domain/figures/scale.ts";

test.each([
  [0, 0, "–"],
  [0, 500, "0%"],
  [1, 500_000, "<0.1%"],
  [1, 1000, "0.1%"],
  [2, 500, "0.4%"],
  [99, 10_000, "1%"],
  [1, 3, "33%"],
  [99, 100, "99%"],
  [498, 500, "99.6%"],
  [999, 1000, "99.9%"],
  [499_999, 500_000, ">99.9%"],
  [500, 500, "100%"],
  [25, 2, "1,250%"],
])("%i of %i reads %s", (part, whole, words) => {
  expect(formatPercent(percent(part, whole))).toBe(words);
});

test("a map does not color a small share as none", () => {
  expect(bandsOf([0, 0.2]).map(({ most }) => most)).toEqual([0, 0.2]);
});

test("a chart's side has a few round marks, which reach its highest figure", () => {
  expect(marksUpTo(0)).toEqual([0, 1]);
  expect(marksUpTo(3)).toEqual([0, 1, 2, 3]);
  expect(marksUpTo(41)).toEqual([0, 20, 40, 60]);
  expect(marksUpTo(185_000)).toEqual([0, 50_000, 100_000, 150_000, 200_000]);
});
