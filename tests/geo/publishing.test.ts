import { createHash } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { geoLoad } from "../../cli/geo/load-command.ts";
import { currentMap } from "../../cli/geo/publish.ts";
import { withCampaign } from "../../cli/with-campaign.ts";
import { ORIGIN, openCampaign } from "../support/campaign.ts";
import { createDatabase, skipWithoutPostgres } from "../support/databases.ts";
import { scratchFolder } from "../support/folders.ts";
import { at, box, feature, geoFolder, load, ward, wardsFolder } from "../support/geo-folders.ts";
import { apiClient, newSupporter, serviceClient } from "../support/people.ts";

let campaign;
let service;
let visitor;

beforeAll(async () => {
  campaign = await openCampaign();
  [service, visitor] = [await serviceClient(campaign), await apiClient(campaign)];
});
afterAll(() => campaign.close());

async function locate([lon, lat]) {
  return (await visitor.rpc("locate_precinct", { lon, lat }).throwOnError()).data;
}

async function storedFiles() {
  return (await service.storage.from("maps").list()).data.map(({ name }) => name).sort();
}

test("a visitor is told a point's precinct and districts, and nothing with the two swapped", async () => {
  const folder = geoFolder({
    "precincts.geojson": [ward("z"), ward("a", box(5, 20))],
    "state-house.geojson": [feature({ DISTRICT: "50" }, box(0, 8))],
  });
  await load(campaign, folder);

  expect(await locate(at(6, 5))).toMatchObject([{ pctid_txt: "z", state_house: "50" }]);
  expect(await locate(at(15, 5))).toMatchObject([{ pctid_txt: "a", state_house: null }]);
  expect(await locate(at(25, 5))).toEqual([]);
  expect(await locate(at(6, 5).toReversed())).toEqual([]);
});

test("an outline too long for one request still holds its ground", async () => {
  const around = (turn, radius) => at(10 + radius * Math.cos(turn), 10 + radius * Math.sin(turn));
  const star = Array.from({ length: 110_000 }, (_, index) => {
    const turn = (index / 110_000) * 2 * Math.PI;
    return around(turn, 8 + Math.cos(turn * 100));
  });
  const district = feature({ DISTRICT: "4" }, { type: "Polygon", coordinates: [star] });
  const precincts = [ward("a", box(0, 20, 0, 20))];
  await load(
    campaign,
    geoFolder({ "precincts.geojson": precincts, "congressional.geojson": [district] }),
  );

  const [tip, notch] = [(Math.PI * 14) / 100, (Math.PI * 15) / 100];
  expect(await locate(at(10, 10))).toMatchObject([{ congressional: "4" }]);
  expect(await locate(around(tip, 8.9))).toMatchObject([{ congressional: "4" }]);
  expect(await locate(around(notch, 7.1))).toMatchObject([{ congressional: null }]);
});

test("anyone can download the archive, whole or in ranges, and keep it for a year", async () => {
  await load(campaign, wardsFolder("a"));
  const { path, bytes, sha256 } = (await currentMap(visitor)).tiles;
  const url = `${ORIGIN}/storage/v1/object/public/maps/${path}`;
  const get = (range = "") =>
    campaign.fetch(url, { headers: { range, "accept-encoding": "gzip" } });

  const response = await get();
  const whole = Buffer.from(await response.arrayBuffer());
  expect(createHash("sha256").update(whole).digest("hex")).toBe(sha256);
  expect(response.headers.get("cache-control")).toContain("max-age=31536000");

  for (const [range, from, to] of [
    ["bytes=0-6", 0, 6],
    ["bytes=100-", 100, bytes - 1],
    ["bytes=100-99999999", 100, bytes - 1],
  ]) {
    const part = await get(range);
    expect(part.status).toBe(206);
    expect(part.headers.get("content-range")).toBe(`bytes ${from}-${to}/${bytes}`);
    expect(Buffer.from(await part.arrayBuffer()).equals(whole.subarray(from, to + 1))).toBe(true);
  }
  const beyond = await get(`bytes=${bytes}-`);
  expect([beyond.status, beyond.headers.get("content-range")]).toEqual([416, `bytes */${bytes}`]);
});

test("only the files of the present map and the one before are kept", async () => {
  const paths = [];
  for (const id of ["a", "b", "c"]) {
    await load(campaign, wardsFolder(id));
    const { tiles, boundaries } = await currentMap(visitor);
    paths.push(tiles.path, boundaries.path);
  }
  expect(await storedFiles()).toEqual(paths.slice(2).sort());
});

test("a fault in any file of the folder changes nothing", async () => {
  await load(campaign, wardsFolder("a"));
  const state = async () => [
    await currentMap(service),
    await storedFiles(),
    await campaign.query("select * from public.precincts"),
    await campaign.query("select count(*) from private.rings"),
  ];
  const before = await state();
  const folder = geoFolder({ "precincts.geojson": [ward("b")], "roads-last.geojson": "<html>" });

  await expect(geoLoad({ dataDir: campaign.dataDir }, folder, {})).rejects.toThrow(/roads-last/);
  expect(await state()).toEqual(before);
});

test("neither a visitor nor a supporter can load geography or touch its files", async () => {
  await load(campaign, wardsFolder("a"));
  const map = await currentMap(service);
  const files = await storedFiles();

  for (const api of [visitor, (await newSupporter(campaign)).api]) {
    const publication = { map, precincts: [], zip_codes: [], ring_count: 0 };
    const staged = await api.rpc("stage_geography", { map_id: map.id, rings: [] });
    const published = await api.rpc("publish_geography", publication);
    expect([staged.error.code, published.error.code]).toEqual(["42501", "42501"]);

    const bucket = api.storage.from("maps");
    expect((await bucket.upload("new", "x")).error).not.toBeNull();
    expect((await bucket.upload(map.tiles.path, "x", { upsert: true })).error).not.toBeNull();
    await bucket.remove([map.tiles.path]);
  }
  expect(await storedFiles()).toEqual(files);
  const { data } = await service.storage.from("maps").download(map.tiles.path);
  expect(data.size).toBe(map.tiles.bytes);
});

test("with the server stopped, the command loads into DATABASE_URL", async (context) => {
  skipWithoutPostgres(context);
  const settings = { dataDir: scratchFolder(), databaseUrl: await createDatabase() };
  await geoLoad(settings, wardsFolder("a"), { source: "The auditor" });
  expect(await withCampaign(settings, currentMap)).toMatchObject({ source: "The auditor" });
});

test("a data folder held by something that is not serving is named", async () => {
  const loading = geoLoad({ dataDir: campaign.dataDir }, wardsFolder("a"), {});
  await expect(loading).rejects.toThrow(`Another Porchlight is busy with ${campaign.dataDir}`);
});
