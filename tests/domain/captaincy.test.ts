import { expect, test } from "vitest";
import { captaincyIn, nameCaptaincy } from "#domain/precincts/captaincy.ts";

/** A county's precincts, of which the first `led` are the captain's. */
const county = (name: string, precincts: number, led: number) =>
  Array.from({ length: precincts }, (_, index) => ({ county: name, is_captain: index < led }));

test.for([
  [[county("Story", 42, 42), county("Boone", 15, 0)], "Story County"],
  [[county("Story", 42, 41)], "41 precincts"],
  [[county("Story", 42, 42), county("Boone", 15, 1)], "Story County and 1 more precinct"],
  [[county("Story", 42, 42), county("Boone", 15, 15)], "Boone and Story Counties"],
  [[county("Ida", 1, 1)], "1 precinct"],
] as const)("a captain is told of all that they lead: %#", ([counties, words]) => {
  expect(nameCaptaincy(captaincyIn(counties.flat()))).toBe(words);
});
