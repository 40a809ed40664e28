import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { fetchPrecincts } from "../../cli/geo/fetch-precincts.ts";
import { sendJson, startArcgis } from "../support/arcgis.ts";
import { startCensusFiles } from "../support/census-files.ts";
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";
import { geoFolder, read, ward } from "../support/geo-folders.ts";

const BRIEF = { timeoutMs: 10_000, pausesMs: [0, 0] };

const wards = (count: number) => Array.from({ length: count }, (_, index) => ward(`${index}`));

const FAULTS = {
  "an error inside a 200": [
    sendJson({ error: { code: 400, message: "", details: ["Unable to perform query."] } }),
    /it said "Unable to perform query\."/,
  ],
  "a web page": [(response) => response.end("<html>Down for maintenance"), /a web page/],
  "a 503": [(response) => response.writeHead(503).end(), /HTTP 503/],
  "a dropped connection": [(response) => response.destroy(), /could not be reached/],
};

function earlierFolder() {
  return geoFolder({ "precincts.geojson": [ward("old")], "places.geojson": [] });
}

function contentsOf(folder: string) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

async function expectRefusal(url: string, message: RegExp, patience = BRIEF) {
  const folder = earlierFolder();
  const before = contentsOf(folder);
  await expect(fetchPrecincts(url, folder, {}, patience)).rejects.toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
}

test("the command fetches every page into a new folder that loads", async () => {
  const layer = await startArcgis(wards(1660));
  const folder = join(scratchFolder(), "new", "geo");
  const command = ["--import", "tsx", "cli/main.ts", "geo", "fetch", folder, "--url", layer.url];
  const census = await startCensusFiles();
  const env = { ...process.env, PORCHLIGHT_CENSUS_FILES_URL: census.url };
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    cwd: PROJECT_ROOT,
    env,
  });

  expect(stdout).toContain(`porchlight geo load ${folder}`);
  expect(census.asked).toHaveLength(41);
  const { precincts, source, vintage } = await read(folder);
  expect([precincts.length, layer.pagesAsked, source]).toEqual([1660, 2, "127.0.0.1"]);
  expect(vintage).toMatch(/^downloaded \w{3} \d\d, \d{4}$/);
});

test("short pages are followed to the end, and the folder's other files stay", async () => {
  const layer = await startArcgis(wards(10), 3);
  const folder = earlierFolder();
  await fetchPrecincts(`${layer.url}/`, folder, {}, BRIEF);

  expect((await read(folder)).precincts).toHaveLength(10);
  expect(readdirSync(folder)).toEqual(["places.geojson", "precincts.geojson", "source.json"]);
});

test.for(Object.entries(FAULTS))(
  "%s is tried again, and if it lasts it is named and harms nothing",
  async ([, [fault, message]]) => {
    const layer = await startArcgis(wards(4), 2);
    layer.faults = [null, fault, fault];
    await fetchPrecincts(layer.url, scratchFolder(), {}, BRIEF);

    layer.faults = [null, fault, fault, fault];
    await expectRefusal(layer.url, message);
  },
);

test("a server that never answers is given up on", async () => {
  const layer = await startArcgis(wards(1));
  layer.faults = [() => undefined];
  await expectRefusal(layer.url, /did not answer in time/, { timeoutMs: 200, pausesMs: [] });
});

test("a layer that wants a token, or is not there, is not asked again", async () => {
  const layer = await startArcgis(wards(1));
  layer.faults = [sendJson({ error: { code: 499, message: "Token Required" } })];
  await expectRefusal(layer.url, /Token Required/);
  await expectRefusal(`${layer.url}7`, /HTTP 404/);
});

test("a download that ends early, or repeats a page, is refused by its count", async () => {
  const layer = await startArcgis(wards(4), 2);
  for (const features of [[], layer.rows.slice(0, 2)]) {
    layer.faults = [null, sendJson({ type: "FeatureCollection", features })];
    await expectRefusal(layer.url, /has 4 features, but 2 came/);
  }
});

test("a download that would not load is kept aside, and replaces nothing", async ({
  onTestFinished,
}) => {
  const aside = scratchFolder();
  vi.stubEnv("TMPDIR", aside);
  onTestFinished(() => void vi.unstubAllEnvs());
  const layer = await startArcgis([ward("twice"), ward("twice")]);

  await expectRefusal(layer.url, /porchlight-download-.*"twice" occurs twice/);
  expect(readdirSync(aside)).toHaveLength(1);
});
