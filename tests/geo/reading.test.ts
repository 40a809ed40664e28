import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SetupError } from "#operations/setup-error.ts";
import { writePmtiles } from "../../cli/geo/build/pmtiles-writer.ts";
import { parseMapping } from "../../cli/geo/read/source-note.ts";
import { at, box, collection, feature, geoFolder, read, ward } from "../support/geo-folders.ts";

const PROPERTIES = { PCTID_TXT: "0101", PctNameOfficial: "Peña Ward", CoName: "Story" };
const WARD = feature(PROPERTIES);
const FILE = collection(WARD);
const [RING] = box(0, 10).coordinates;

function readWith(files, note?) {
  return read(geoFolder({ "precincts.geojson": FILE, ...files }), note);
}

async function precinctsIn(content, note?) {
  const { precincts } = await readWith({ "precincts.geojson": content }, note);
  return precincts.map(({ shape, ...names }) => names);
}

function withRing(ring) {
  return [feature(PROPERTIES, { type: "Polygon", coordinates: [ring] })];
}

function withMember(member) {
  return JSON.stringify({ ...JSON.parse(FILE), ...member });
}

function withCrs(name: string) {
  return withMember({ crs: { type: "name", properties: { name } } });
}

function basemap(bounds) {
  const tiles = [{ z: 0, x: 0, y: 0, bytes: Uint8Array.of(1) }];
  return writePmtiles(tiles, { bounds, minZoom: 0, maxZoom: 0, metadata: {} });
}

function road(properties, ...coordinates) {
  return feature(properties, { type: "LineString", coordinates });
}

test.for([
  ["UTF-8", FILE],
  ["UTF-8 with a byte-order mark", `\ufeff${FILE}`],
  ["UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
  ["Windows-1252", Buffer.from(FILE, "latin1")],
  ["decomposed accents", FILE.normalize("NFD")],
  ["no-break spaces", FILE.replace(" ", "\u00a0")],
  ["lower-case names", [feature({ pctid_txt: "0101", label: "Peña Ward", coname: "Story" })]],
  ["WGS84, as GDAL names it", withCrs("urn:ogc:def:crs:OGC:1.3:CRS84")],
  ["NAD83", withCrs("urn:ogc:def:crs:EPSG::4269")],
])("a file in %s is read", async ([, content]) => {
  const precinct = { pctid_txt: "0101", name: "Peña Ward", county: "Story" };
  expect(await precinctsIn(content)).toEqual([precinct]);
});

test("the ’ of Windows-1252 stays an apostrophe", async () => {
  const content = Buffer.from(FILE.replace("Peña", "O\x92Neil"), "latin1");
  expect(await precinctsIn(content)).toMatchObject([{ name: "O’Neil Ward" }]);
});

test("counties are matched however they are spelled, and others are left out", async () => {
  const precincts = await precinctsIn([
    feature({ PCTID_TXT: 1, PctNameOfficial: " ", Label: "Ward 1", CoName: "OBRIEN" }),
    feature({ GEOID: "2", name: "Ward 1", county: "Buena Vista County" }),
    feature({ GEOID: "3", name: "Ward 1", county: "19169" }),
    feature({ ...PROPERTIES, CoName: "Polk" }),
  ]);
  expect(precincts).toEqual([
    { pctid_txt: "1", name: "Ward 1", county: "O'Brien" },
    { pctid_txt: "2", name: "Ward 1", county: "Buena Vista" },
    { pctid_txt: "3", name: "Ward 1", county: "Story" },
  ]);
});

test.for([
  ["is left open", withRing(RING.slice(0, -1))],
  ["has heights", withRing(RING.map((position) => [...position, 300]))],
  [
    "is in a collection",
    [feature(PROPERTIES, { type: "GeometryCollection", geometries: [box(0, 10)] })],
  ],
])("an outline that %s is read as any other", async ([, content]) => {
  const { precincts } = await readWith({ "precincts.geojson": content });
  expect(precincts[0].shape.polygons).toEqual([[RING]]);
});

test.for([
  ["empty", "", /is not GeoJSON/],
  ["cut short", FILE.slice(0, 60), /is not GeoJSON, or was cut short/],
  ["a map server's error", '{"error": {"code": 400}}', /not a GeoJSON FeatureCollection/],
  ["without features", [], /no precinct in the campaign's counties/],
  [
    "short of a name",
    [WARD, feature({ GEOID: 2, CoName: "Ida" })],
    /feature 2 has no value for PctName.*Its properties: GEOID, CoName.*--map name=/,
  ],
  [
    "naming a precinct with an object",
    [feature({ ...PROPERTIES, PctNameOfficial: {} })],
    /no value/,
  ],
  ["using an id twice", [WARD, WARD], /"0101" occurs twice/],
  [
    "one page of several",
    withMember({ properties: { exceededTransferLimit: true } }),
    /first part/,
  ],
  ["in metres", withRing(RING.map(([x, y]) => [x * 1e5, y * 1e5])), /is projected/],
  ["said to be in UTM", withCrs("EPSG:26915"), /is projected.*26915/],
  ["latitude first", withRing(RING.map(([x, y]) => [y, x])), /latitude and longitude swapped/],
  ["with a stray corner", withRing([[0, 0], ...RING]), /reaches far from/],
  ["of points", [feature(PROPERTIES, { type: "Point", coordinates: at(0, 0) })], /no polygon/],
  ["without geometry", [feature(PROPERTIES, null)], /no polygon/],
  ["with text for numbers", withRing(RING.map((pair) => pair.map(String))), /pairs of numbers/],
])("a file that is %s is named, with what is wrong", async ([, content, message]) => {
  const error = await precinctsIn(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain("precincts.geojson");
});

test("a folder that is missing, or has no precincts, is named", async () => {
  const folder = geoFolder({});
  await expect(read(folder)).rejects.toThrow(`${folder} has no precincts.geojson`);
  await expect(read(join(folder, "geo"))).rejects.toThrow(/Cannot read the folder .*geo/);
});

test("other property names are mapped in source.json, and an option overrides it", async () => {
  const files = {
    "precincts.geojson": [feature({ GEOID: "unused", KEY: "7", TITLE: "A", ALT: "B", CO: "169" })],
    "source.json": JSON.stringify({ map: { id: "KEY", name: "TITLE", county: "CO" } }),
  };
  const { precincts } = await readWith(files, { map: parseMapping(["name=alt"]) });
  expect(precincts).toMatchObject([{ pctid_txt: "7", name: "B", county: "Story" }]);
  await expect(readWith({ "source.json": '{"mapping": {}}' })).rejects.toThrow(/source\.json may/);
});

test("source and vintage come from the options, source.json or SOURCES.md, in that order", async () => {
  const credit = async (files, note?) => {
    const { source, vintage } = await readWith(files, note);
    return [source, vintage];
  };
  const table = {
    "SOURCES.md": "| File | Vintage, publisher |\n| `precincts.geojson` | May 1, 2022, Story, IA |",
  };
  const both = { ...table, "source.json": '{"source": "The auditor", "vintage": 2024}' };

  expect(await credit({})).toEqual(["Supplied by the campaign", "date not stated"]);
  expect(await credit(table)).toEqual(["Story, IA", "May 1, 2022"]);
  expect(await credit(both)).toEqual(["The auditor", "2024"]);
  expect(await credit(both, { vintage: "2026" })).toEqual(["The auditor", "2026"]);
});

test("roads, towns and ZIP areas wholly outside the counties are left out", async () => {
  const inPolk = box(0, 10, -30, -20);
  const { roads, places, zipAreas } = await readWith({
    "places.geojson": [feature({ NAME: "Huxley" }), feature({ NAME: "Ankeny" }, inPolk)],
    "zip-codes.geojson": [feature({ ZIP: 50124 }), feature({ ZIP: 50021 }, inPolk)],
    "roads-all.geojson": [
      road({ FULLNAME: "Through", MTFCC: "S1100" }, at(5, -30), at(5, 20)),
      road({ FULLNAME: "Beyond" }, at(5, -30), at(5, -20)),
      road({ name: "Mapped", highway: "secondary" }, at(1, 1), at(2, 2)),
      road({}, at(1, 1), at(2, 2)),
    ],
  });
  expect(places.map(({ name }) => name)).toEqual(["Huxley"]);
  expect(zipAreas.map(({ code }) => code)).toEqual(["50124"]);
  expect(roads.map(({ properties }) => properties)).toEqual([
    { name: "Through", class: "highway", only: "cars" },
    { name: "Mapped", class: "main" },
    { class: "street" },
  ]);
});

test("with no counties file, a county is drawn around its precincts", async () => {
  const { counties } = await readWith({ "precincts.geojson": [ward("a"), ward("b", box(10, 20))] });
  const { shape } = counties.find(({ name }) => name === "Story");
  expect(shape.polygons).toEqual([box(0, 20).coordinates]);
  expect(counties).toHaveLength(36);
});

test("a misnamed file, and a base map of somewhere else, get warnings", async () => {
  const near = await readWith({ "basemap.pmtiles": basemap([-94, 41, -93, 43]) });
  const far = await readWith({ "basemap.pmtiles": basemap([1, 1, 2, 2]), "zips.geojson": [] });
  expect(near.warnings.join()).not.toContain("basemap");
  expect(far.warnings.join()).toMatch(
    /zips\.geojson was not read.*basemap\.pmtiles does not overlap/,
  );
});

test("a base map that is no archive, is pictures, is cut short or is too large is refused", async () => {
  const good = basemap([-94, 41, -93, 43]);
  const refusal = (content) => expect(readWith({ "basemap.pmtiles": content })).rejects;
  await refusal("<html>").toThrow(/basemap\.pmtiles is not a PMTiles archive/);
  await refusal(Buffer.from(good).fill(2, 99, 100)).toThrow(/does not hold vector tiles/);
  await refusal(good.subarray(0, -1)).toThrow(/cut short/);

  const folder = geoFolder({ "basemap.pmtiles": good });
  truncateSync(join(folder, "basemap.pmtiles"), 50_000_001);
  await expect(read(folder)).rejects.toThrow(/larger than 50 MB/);
});

test("with no places file, the towns inside the precincts are still named", async () => {
  const ring = [
    [-93.7, 41.99],
    [-93.55, 41.99],
    [-93.55, 42.07],
    [-93.7, 42.07],
  ];
  const around = { ...ward("a"), geometry: { type: "Polygon", coordinates: [ring] } };
  const { places } = await readWith({ "precincts.geojson": [around] });
  expect(places.map(({ name }) => name)).toEqual(["Ames"]);
});
