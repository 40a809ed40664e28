import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { geoFetch } from "../../cli/geo/fetch-command.ts";
import { startArcgis } from "../support/arcgis.ts";
import { startCensusFiles } from "../support/census-files.ts";
import { box, feature, geoFolder, read, ward } from "../support/geo-folders.ts";
import { zipped } from "../support/shapefiles.ts";

const PLACES = "tl_2025_19_place.zip";
const TOWN = zipped([feature({ NAME: "Huxley" })]);

const notFound = (response) => response.writeHead(404).end();

let errors = vi.spyOn(console, "error");

beforeEach(() => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  errors = vi.spyOn(console, "error").mockImplementation(() => {});
  errors.mockClear();
});

async function setUp(files = {}) {
  const [arcgis, census] = [await startArcgis([ward("a")]), await startCensusFiles()];
  const folder = geoFolder(files);
  const request = { folder, precinctsUrl: arcgis.url, censusUrl: census.url, note: {} };
  const run = (changes = {}, patience = { timeoutMs: 10_000, pausesMs: [0] }) =>
    geoFetch({ ...request, ...changes }, patience);
  return { arcgis, census, folder, run };
}

test("every layer comes, and loads under the Census's names", async () => {
  const { folder, run } = await setUp();
  await run();

  const { places, zipAreas, districts, roads } = await read(folder);
  const codes = (areas) => areas.map(({ code }) => code);
  expect(places.map(({ name }) => name)).toEqual(["Huxley"]);
  expect(codes(zipAreas)).toEqual(["50124"]);
  expect(Object.values(districts).map(codes)).toEqual([["4"], ["50"], ["25"]]);
  expect(roads).toContainEqual(
    expect.objectContaining({ properties: { class: "street", name: "Ida St" } }),
  );
});

test.for([
  ["a web page", (response) => response.end("<html>Request Rejected"), /is not a zip file/],
  ["a 429", (response) => response.writeHead(429).end(), /HTTP 429/],
  ["half a zip", (response) => response.end(TOWN.subarray(0, 200)), /cut short/],
  ["a dropped connection", (response) => response.write("PK", () => response.destroy()), /reach/],
  ["other properties", (response) => response.end(zipped([feature({ N: 1 })])), /no value for/],
  [
    "another state's file",
    (response) => response.end(zipped([feature({ NAME: "Ogallala" }, box(-900, -890))])),
    /nothing in the campaign's counties/,
  ],
])("%s is tried again, and if it lasts it is named and not saved", async ([, fault, message]) => {
  const { census, folder, run } = await setUp();
  census.faults[PLACES] = [fault, fault, fault];
  await expect(run({ layers: ["places"] })).rejects.toThrow(/the towns\n.*--layer places/);
  expect(errors.mock.calls.join()).toMatch(message);
  expect(readdirSync(folder)).toEqual([]);

  await run({ layers: ["places"] });
  expect(readdirSync(folder)).toEqual([PLACES]);
});

test("a download that stalls is given up on, and one too large is not waited for", async () => {
  const { census, run } = await setUp();
  census.faults[PLACES] = [
    (response) => response.write("PK"),
    (response) => response.writeHead(200, { "content-length": 400_000_001 }).write("PK"),
  ];
  await expect(run({ layers: ["places"] }, { timeoutMs: 200, pausesMs: [] })).rejects.toThrow();
  await expect(run({ layers: ["places"] })).rejects.toThrow();
  expect(errors.mock.calls.join()).toMatch(/did not answer in time.*larger than 400 MB/);
});

test("what fails costs nothing else, and a second run fetches only what is missing or damaged", async () => {
  const { arcgis, census, folder, run } = await setUp({ "precincts.geojson": [ward("old")] });
  arcgis.faults = [notFound];
  census.faults["tl_2025_19093_roads.zip"] = [notFound];
  await expect(run()).rejects.toThrow(/2 of 42 files.*precincts.*roads of Ida County/s);
  const { precincts, warnings } = await read(folder);
  expect(precincts).toMatchObject([{ pctid_txt: "old" }]);
  expect(warnings).toContain("There is no Census file of the roads in Ida.");

  writeFileSync(join(folder, PLACES), "PK");
  census.asked.length = 0;
  await run();
  expect(census.asked).toEqual([PLACES, "tl_2025_19093_roads.zip"]);
});

test("when no county's roads come, the rest are not waited for", async () => {
  const { census, run } = await setUp();
  const fetching = run({ layers: ["roads"], censusUrl: `${census.url}/moved` });
  await expect(fetching).rejects.toThrow(/36 of 36 files.*Wright County \(not tried\)/s);
  expect(census.asked).toHaveLength(3);
});

test("a layer that the folder has under another name is left alone", async () => {
  const own = { "precincts.zip": zipped([ward("own")]), "places.geojson": [] };
  const { arcgis, census, folder, run } = await setUp(own);
  await run({ layers: ["precincts", "places"] });
  expect([arcgis.pagesAsked, census.asked]).toEqual([0, []]);
  expect(readdirSync(folder)).toEqual(["places.geojson", "precincts.zip"]);
});

test("a layer that does not exist is refused with the names of those that do", async () => {
  const { run } = await setUp();
  await expect(run({ layers: ["streets"] })).rejects.toThrow(/precincts, .*roads, not "streets"/);
});
