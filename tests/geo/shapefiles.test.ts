import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { SetupError } from "#operations/setup-error.ts";
import { at, box, feature, geoFolder, read, ward } from "../support/geo-folders.ts";
import { NAD83, named, shapefile, zipped } from "../support/shapefiles.ts";

const wardNamed = (name: string, geometry = box(0, 10)) =>
  feature({ PCTID_TXT: "0101", PctNameOfficial: name, CoName: "Story" }, geometry);

const WARDS = [wardNamed("Peña O’Neil"), ward("b", box(10, 20))];
const PARTS = shapefile(WARDS);
const WINDOWS = shapefile([wardNamed("Peña O\x92Neil"), WARDS[1]], "latin1");
const TOWN = [feature({ NAME: "Huxley" })];
const MAIN_ST = feature(
  { FULLNAME: "Main St", MTFCC: "S1400" },
  { type: "LineString", coordinates: [at(1.23456789, 1), at(2, 2)] },
);

const readFiles = (files) => read(geoFolder({ "places.geojson": TOWN, ...files }));
const zip = (files) => ({ "precincts.zip": zipSync(files) });
const changed = (changes) => ({ "precincts.zip": zipped(WARDS, changes) });

function withGapInDbf() {
  const start = PARTS.dbf.readUInt16LE(8);
  const gap = Buffer.alloc(263);
  const dbf = Buffer.concat([PARTS.dbf.subarray(0, start), gap, PARTS.dbf.subarray(start)]);
  dbf.writeUInt16LE(start + gap.length, 8);
  return dbf;
}

function withWrongByte() {
  const bytes = Buffer.from(zipSync(named("a", PARTS), { level: 0 }));
  return bytes.fill("x", bytes.indexOf("Story"), bytes.indexOf("Story") + 1);
}

test.for([
  ["zipped", changed({})],
  ["in a folder in the zip", zip(named("Export/Wards 2026", PARTS))],
  ["zipped on a Mac", zip({ ...named("__MACOSX/._a", { shp: "x" }), ...named("a", PARTS) })],
  ["in upper case", { "PRECINCTS.ZIP": zipSync(named("A", { SHP: PARTS.shp, DBF: PARTS.dbf })) }],
  ["with a .cpg", changed({ cpg: "UTF-8\r\n" })],
  ["in Windows-1252, with a .cpg", changed({ ...WINDOWS, cpg: "ANSI 1252" })],
  ["in Windows-1252, with no .cpg", changed(WINDOWS)],
  ["in degrees, with no .prj", changed({ prj: null })],
  ["with a gap in its .dbf", changed({ dbf: withGapInDbf() })],
  ["with a deleted row", changed(shapefile([...WARDS, feature({ isDeleted: true })]))],
  ["named as GDAL names it", { "precincts.shp.zip": zipped(WARDS) }],
  ["renamed where extensions are hidden", { "precincts.zip.zip": zipped(WARDS) }],
  ["unzipped, with its inner folder", named("precincts/Export/Wards", PARTS)],
  ["unzipped from a Mac", { ...named("precincts/a", PARTS), "precincts/__MACOSX/._a.shp": "x" }],
  ["beside a backup", { ...changed({}), ...named("old/precincts", shapefile(TOWN)) }],
  ["not zipped", named("precincts", PARTS)],
  ["named only inside its zip", { "download.zip": zipSync(named("precincts", PARTS)) }],
  ["one of several", zip({ ...named("schools", shapefile(TOWN)), ...named("precincts", PARTS) })],
  ["beside its conversion", { ...named("precincts", { shp: "x" }), "precincts.geojson": WARDS }],
  ["beside a zip of something else", { ...changed({}), "photos.zip": "PK" }],
])("a shapefile that is %s gives what GeoJSON gives", async ([, files]) => {
  const { precincts } = await readFiles({ "precincts.geojson": WARDS });
  expect((await readFiles(files)).precincts).toEqual(precincts);
});

test.for([
  ["cut short", { "precincts.zip": zipped(WARDS).subarray(0, -30) }, /was cut short/],
  ["empty", { "precincts.zip": "" }, /was cut short/],
  ["still downloading", { "precincts.zip.crdownload": "PK" }, /download has not finished/],
  ["a web page", { "precincts.zip": "<html>" }, /is not a zip file/],
  ["changed on the way", { "precincts.zip": withWrongByte() }, /a\.dbf cannot be unpacked/],
  ["without a .shp", changed({ shp: null }), /holds no shapefile.*layer\.dbf/],
  ["without a .dbf", changed({ dbf: null }), /has no \.dbf/],
  ["with half a .shp", changed({ shp: PARTS.shp.subarray(0, -8) }), /\.shp that was cut short/],
  ["with half a .dbf", changed({ dbf: PARTS.dbf.subarray(0, -8) }), /\.dbf that was cut short/],
  ["with another's .dbf", changed({ dbf: shapefile(TOWN).dbf }), /count 2 and 1 features/],
  ["in a DOS code page", changed({ ...WINDOWS, cpg: "OEM 437" }), /encoding "OEM 437"/],
  ["on NAD27", changed({ prj: NAD83.replaceAll("1983", "1927") }), /another datum/],
  ["with a broken .prj", changed({ prj: "Iowa North" }), /\.prj that cannot be read/],
  ["one of two", zip({ ...named("a", PARTS), ...named("b", PARTS) }), /several.*a\.shp, b\.shp/],
  ["there twice", { ...changed({}), "precincts.geojson": WARDS }, /are the same layer/],
])("a zip that is %s is named, with what is wrong", async ([, files, message]) => {
  const error = await readFiles(files).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain("precincts.zip");
});

const oneLine = (text: string) => text.replace(/\n */g, "");

// The corners of box(0, 10), as PROJ projects them.
test.for([
  [
    "Iowa State Plane North, in feet",
    oneLine(`PROJCS["NAD_1983_StatePlane_Iowa_North_FIPS_1401_Feet",
      GEOGCS["GCS_North_American_1983",
      DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137.0,298.257222101]],
      PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],
      PROJECTION["Lambert_Conformal_Conic"],PARAMETER["False_Easting",4921250.0],
      PARAMETER["False_Northing",3280833.3333],PARAMETER["Central_Meridian",-93.5],
      PARAMETER["Standard_Parallel_1",43.2666666666667],
      PARAMETER["Standard_Parallel_2",42.0666666666667],PARAMETER["Latitude_Of_Origin",41.5],
      UNIT["US survey foot",0.304800609601219]]`),
    [
      [4866799.235, 3426668.208],
      [4894024.599, 3426619.901],
      [4894067.705, 3463061.701],
      [4866885.448, 3463109.931],
    ],
  ],
  [
    "UTM zone 15N",
    oneLine(`PROJCS["NAD_1983_UTM_Zone_15N",GEOGCS["GCS_North_American_1983",
      DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137.0,298.257222101]],
      PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],
      PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],
      PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",-93.0],
      PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]`),
    [
      [441936.829, 4638910.315],
      [450231.604, 4638847.468],
      [450309.33, 4649950.322],
      [442027.511, 4650013.193],
    ],
  ],
  [
    "Web Mercator",
    oneLine(`PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere",GEOGCS["GCS_WGS_1984",
      DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],
      PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],
      PROJECTION["Mercator_Auxiliary_Sphere"],PARAMETER["False_Easting",0.0],
      PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",0.0],
      PARAMETER["Standard_Parallel_1",0.0],PARAMETER["Auxiliary_Sphere_Type",0.0],
      UNIT["Meter",1.0]]`),
    [
      [-10430636.287, 5146011.679],
      [-10419504.338, 5146011.679],
      [-10419504.338, 5160979.444],
      [-10430636.287, 5160979.444],
    ],
  ],
])("a shapefile in %s is reprojected, and refused without its .prj", async ([, prj, ring]) => {
  const projected = [ward("a", { type: "Polygon", coordinates: [[...ring, ring[0]]] })];
  const { precincts } = await readFiles({ "precincts.zip": zipped(projected, { prj }) });
  expect(precincts[0].shape.polygons).toEqual([box(0, 10).coordinates]);
  await expect(readFiles({ "precincts.zip": zipped(projected, { prj: null }) })).rejects.toThrow(
    /is projected, and has no \.prj/,
  );
});

test("a road keeps its exact corners, and counts once if two files have it", async () => {
  const roads = zipped([MAIN_ST]);
  const files = { ...changed({}), "tl_2023_19169_roads.zip": roads, "roads-story.zip": roads };
  expect((await readFiles(files)).roads).toEqual([
    {
      properties: { class: "street", name: "Main St" },
      lines: [MAIN_ST.geometry.coordinates],
    },
  ]);
  await expect(readFiles({ ...files, "tl_2025_19169_roads.zip": roads })).rejects.toThrow(
    /tl_2023_19169_roads\.zip and .*tl_2025_19169_roads\.zip are the same layer/,
  );
});

test("the Census's voting districts are precincts, even as a browser unzipped them", async () => {
  const folder = geoFolder({ "cb_2023_19_place_500k.zip": zipped(TOWN) });
  const parts = shapefile([feature({ GEOID20: "191691", NAME20: "Ames 1", COUNTYFP20: "169" })]);
  mkdirSync(join(folder, "tl_2020_19_vtd20"));
  for (const [name, bytes] of Object.entries(named("tl_2020_19_vtd20/a", parts))) {
    writeFileSync(join(folder, name), bytes);
  }
  expect(await read(folder)).toMatchObject({
    precincts: [{ pctid_txt: "191691", name: "Ames 1", county: "Story" }],
    places: [{ name: "Huxley" }],
  });
});

test("a zip of no layer, and a layer of somewhere else, get warnings", async () => {
  const { warnings } = await readFiles({
    ...changed({}),
    "schools.zip": zipped(TOWN),
    "tl_2025_31_sldu.zip": zipped([feature({ SLDUST: "047" }, box(-900, -890))]),
  });
  expect(warnings.join()).toMatch(/schools\.zip was not read.*sldu\.zip has nothing in the/);
});

test.for([
  ["tl_2025_19169_roads.zip.part", /roads\.zip\.part was not read: its download has not/],
  ["roads.json", /roads\.json was not read: .* ends in \.geojson/],
  ["roads/story.geojson", /roads was not read: it holds no shapefile/],
  ["tl_2025_19169_roads 2/a.shp", /roads 2 was not read: .* Name it for its layer/],
])("%s is not left off the map without a word", async ([name, warning]) => {
  const { warnings } = await readFiles({ ...changed({}), [name]: "x" });
  expect(warnings.join()).toMatch(warning);
});

test("the nation's full ZIP file is refused unread, with the name of the smaller", async () => {
  const folder = geoFolder({ ...changed({}), "tl_2025_us_zcta520.zip": "PK" });
  truncateSync(join(folder, "tl_2025_us_zcta520.zip"), 528_000_000);
  await expect(read(folder)).rejects.toThrow(/larger than 400 MB.*cb_2020_us_zcta520_500k/);
});
