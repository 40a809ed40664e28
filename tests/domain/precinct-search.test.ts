import { expect, test } from "vitest";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { makeSearchable, searchPrecincts } from "#domain/precincts/precinct-search.ts";

const precincts = [
  ["Ward 10", "Story"],
  ["Ward 1", "O'Brien"],
  ["St. James", "Clay"],
  ["Ward 1", "Story"],
  ["Ward 2", "Story"],
  ["2", "Audubon"],
  ["Le Mars 3", "Plymouth", ["51031", "51062"]],
].map(([name, county, zip_codes]) => ({ name, county, zip_codes, pctid_txt: `${county}-${name}` }));

const towns = [{ name: "Ames", center: [0, 0], precincts: ["Story-Ward 2", "Story-Ward 10"] }];

const search = (query) =>
  searchPrecincts(makeSearchable(precincts, towns), query).map(precinctLabel);

test("precincts that share a name are told apart by their county", () => {
  expect(search("ward 1 obrien")).toEqual(["Ward 1, O'Brien County"]);
  expect(search("WARD 1")).toEqual([
    "Ward 1, O'Brien County",
    "Ward 1, Story County",
    "Ward 10, Story County",
  ]);
});

test("a town finds its precincts, in natural order and ahead of a chance match", () => {
  expect(search("ames")).toEqual([
    "Ward 2, Story County",
    "Ward 10, Story County",
    "St. James, Clay County",
  ]);
});

test("a precinct that is only a number is called one", () => {
  expect(search("audubon")).toEqual(["Precinct 2, Audubon County"]);
});

test.for([
  "lemars",
  "Le Mars",
  "le-mars",
  "LeMars, Plymouth",
  "51031",
  "510",
  "51062-1234",
  "lemars 51031",
])("%s finds Le Mars", (query) => {
  expect(search(query)).toEqual(["Le Mars 3, Plymouth County"]);
});

test("a ward's number is not looked for in ZIP codes, nor another town's ZIP code passed over", () => {
  expect(search("plymouth 5")).toEqual([]);
  expect(search("lemars 50010")).toEqual([]);
});
