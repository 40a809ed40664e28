import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countiesAsPrecincts, readPrecincts } from "#local/precinct-source.ts";
import { SetupError } from "#local/setup-error.ts";
import { scratchFolder } from "../support/folders.ts";

const WARD = { PCTID_TXT: "0101", PctNameOfficial: "Peña Ward", CoName: "Story" };

function collection(...properties) {
  const features = properties.map((each) => ({
    type: "Feature",
    properties: each,
    geometry: null,
  }));
  return JSON.stringify({ type: "FeatureCollection", features });
}

function read(content) {
  const folder = scratchFolder();
  if (content !== null) writeFileSync(join(folder, "precincts.geojson"), content);
  return readPrecincts(folder);
}

test.for([
  ["UTF-8", collection(WARD)],
  ["UTF-8 with a byte-order mark", `\ufeff${collection(WARD)}`],
  ["UTF-16", Buffer.from(`\ufeff${collection(WARD)}`, "utf16le")],
  ["Windows-1252", Buffer.from(collection(WARD), "latin1")],
  ["decomposed accents", collection(WARD).normalize("NFD")],
  [
    "lower-case property names",
    collection({ pctid_txt: "0101", label: "Peña Ward", coname: "Story" }),
  ],
])("a file in %s is read", async ([, content]) => {
  expect(await read(content)).toEqual([{ pctid_txt: "0101", name: "Peña Ward", county: "Story" }]);
});

test("counties are matched however they are spelled, and others are left out", async () => {
  const precincts = await read(
    collection(
      { PCTID_TXT: 1, PctNameOfficial: " ", Label: "Ward 1", CoName: "OBRIEN" },
      { GEOID: "2", name: "Ward 1", county: "Buena Vista County" },
      { ...WARD, CoName: "Polk" },
    ),
  );
  expect(precincts).toEqual([
    { pctid_txt: "1", name: "Ward 1", county: "O'Brien" },
    { pctid_txt: "2", name: "Ward 1", county: "Buena Vista" },
  ]);
});

test.for([
  ["missing", null, /cannot read .*precincts\.geojson/],
  ["empty", "", /is not JSON/],
  ["cut short", collection(WARD).slice(0, 60), /is not JSON/],
  ["a map server's error", '{"error": {"code": 400}}', /not a GeoJSON FeatureCollection/],
  ["without features", collection(), /no precinct in the campaign's counties/],
  ["short of a name", collection(WARD, { GEOID: 2, CoName: "Ida" }), /feature 2 has no PctName/],
  [
    "naming a precinct with an object",
    collection({ ...WARD, PctNameOfficial: {} }),
    /has no PctName/,
  ],
  ["using an id twice", collection(WARD, WARD), /"0101" occurs twice/],
  [
    "one page of a longer download",
    collection(WARD).replace("{", '{"properties": {"exceededTransferLimit": true},'),
    /only the first part/,
  ],
])("a file that is %s gets a message that says so", async ([, content, message]) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(message);
});

test("with no file, the district's 36 counties stand in", () => {
  const counties = countiesAsPrecincts();
  expect(counties).toHaveLength(36);
  expect(counties).toContainEqual(expect.objectContaining({ pctid_txt: "19169", county: "Story" }));
});

test("the district's real file gives 487 precincts in 36 counties", async ({ skip }) => {
  const data = process.env.PORCHLIGHT_TEST_DATA;
  skip(!data, "PORCHLIGHT_TEST_DATA does not name a folder with geo/precincts.geojson");

  const precincts = await readPrecincts(join(data, "geo"));
  expect(precincts).toHaveLength(487);
  expect(new Set(precincts.map(({ county }) => county)).size).toBe(36);
});
