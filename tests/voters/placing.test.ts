import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { outage } from "../support/census.ts";
import { at, box, geoFolder, load, ward } from "../support/geo-folders.ts";
import { askThrough, useListKeeper } from "../support/list-keeper.ts";
import { newCaptain, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { POINTS } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { listFile } from "../support/voter-lists.ts";

const list = useListKeeper();

/** Each row is a county, a precinct, a ZIP code and a position. Its house is numbered from 1. */
function doorsFile(...rows: string[]) {
  const lines = rows.map((row, index) => `Ada Sample,${index + 1} Oak St,Ames,${row}`);
  return listFile(["Name,Address,City,County,Precinct,Zip,Lon,Lat", ...lines]);
}

const labels = (staff = list.staff) =>
  rpc(staff, "get_precinct_labels", { is_all: false, first_row: 0, row_count: 9 });

const place = async (options = {}) =>
  (await list.host.call("place-doors", "", { key: "secret", ...options })).body;

/** Answers each house by its number, in reverse, as the batch service writes its rows. */
function censusKnows(outcomes, sent = []) {
  list.host.census.reply = async (request) => {
    const form = await request.formData();
    expect(form.get("benchmark")).toBe("Public_AR_Current");
    const { data } = Papa.parse(await form.get("addressFile").text());
    sent.push(...data);
    const rows = data.map(([id, ...address]) => [
      id,
      address.join(", "),
      ...(outcomes[Number.parseInt(address[0], 10)] ?? ["No_Match"]),
    ]);
    return new Response(
      rows
        .reverse()
        .map((row) => `"${row.join('","')}"\n`)
        .join(""),
    );
  };
}

const matchIn = (square, exactness = "Exact", town = "AMES, IA, 50010") => [
  "Match",
  exactness,
  `1 OAK ST, ${town}`,
  String(POINTS[square]),
  "1",
  "L",
];

test("a door's precinct comes from its coordinates, or else from what the file calls it", async () => {
  await list.import(
    doorsFile(
      `Story,Ward 1,,${POINTS.east}`,
      `Story,Ward 1,,${POINTS.outside}`,
      "MARSHALL COUNTY,PCT 01 (Library),,,",
      "85,Ward 1,50010,,",
      ",Ward 1,,,",
      "Polk,Ward 2,50010,,",
      ",,50010,,",
    ),
  );
  expect(await list.precincts()).toEqual({
    1: "east",
    2: "west",
    3: "east",
    4: "west",
    5: null,
    6: null,
    7: "middle",
  });
  expect((await labels()).map(({ matched_by }) => matched_by)).toEqual([null, null, "zip_code"]);
});

test("staff match a label, which holds for later imports and can be cleared", async () => {
  await list.import(doorsFile("Story,Northside,,,"));
  const [{ id: label_id }] = await labels();
  await rpc(list.staff, "match_precinct_label", {
    label_id,
    precinct_id: list.host.precincts.middle,
  });
  await list.import(doorsFile("Story,Northside,,,", "Story,Northside,,,"));
  expect(await list.precincts()).toEqual({ 1: "middle", 2: "middle" });
  expect(await labels()).toEqual([]);

  await rpc(list.staff, "match_precinct_label", { label_id });
  expect(await list.precincts()).toEqual({ 1: null, 2: null });
});

test("new boundaries place doors again, and lose nothing that staff chose", async () => {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  const mapOf = (...wards) => geoFolder({ "precincts.geojson": wards });
  await load(campaign, mapOf(ward("1", box(0, 10))));
  const staff = await newStaffMember(campaign);
  const file = doorsFile(`,,,${at(9, 5)}`, "Story,Ward 3,,,", "Story,Northside,,,");
  await list.import(file, {}, askThrough(staff.api));
  const northside = (await labels(staff)).find(({ precinct }) => precinct === "Northside");
  const [{ id }] = await campaign.query("select id from public.precincts");
  await rpc(staff, "match_precinct_label", { label_id: northside.id, precinct_id: id });

  await load(campaign, mapOf(ward("2", box(0, 7)), ward("3", box(7, 10))));
  const doors = await campaign.query(
    "select pctid_txt from private.doors join public.precincts p on p.id = precinct_id order by house_number",
  );
  expect(doors.map(({ pctid_txt }) => pctid_txt)).toEqual(["3", "3", "2"]);
});

test("the Census is asked once about each door with no coordinates, and told no name", async () => {
  await list.import(doorsFile(",,,,", ",,,,", ",,,,", ",,,,", ",,,,", `,,,${POINTS.middle}`));
  const sent = [];
  const elsewhere = matchIn("east", "Non_Exact", "ALBION, IA, 50005");
  censusKnows(
    { 1: matchIn("west"), 2: matchIn("east", "Non_Exact"), 3: ["Tie"], 4: elsewhere },
    sent,
  );

  expect(await place()).toEqual({ handled: 5, more: false });
  expect(await place()).toEqual({ handled: 0, more: false });
  expect(list.host.census.asked.map(({ pathname }) => pathname)).toEqual([
    "/geocoder/locations/addressbatch",
  ]);
  expect(sent.map((row) => row.slice(1))).toContainEqual(["1 Oak St", "Ames", "IA", ""]);
  expect(await list.precincts()).toEqual({
    1: "west",
    2: "east",
    3: null,
    4: null,
    5: null,
    6: "middle",
  });
  expect(await rpc(list.staff, "get_voter_list_summary")).toMatchObject({
    without_position: 3,
    not_found: 3,
  });
});

test("with the geocoder off, no address leaves", async () => {
  await list.import(doorsFile(",,,,"));
  await place({ settings: {} });
  expect(list.host.census.asked).toEqual([]);
});

test.for([
  ["an outage", outage],
  ["a web page", () => new Response("<html><p>Sorry, try later</p></html>")],
  ["half a reply", () => new Response('"0","1 Oak St","Match","Exact","1 OAK ST","-93.65,4')],
])("after %s, a door is asked about again later", async ([, reply]) => {
  await list.import(doorsFile(",,,,"));
  list.host.census.reply = reply;
  await place();
  censusKnows({ 1: matchIn("west") });
  expect(await place()).toMatchObject({ handled: 0 });

  await list.query("update private.door_lookups set due_at = due_at - interval '5 minutes'");
  await place();
  expect(await list.precincts()).toEqual({ 1: "west" });
});

test("a pin that comes while the Census is thinking outranks its answer", async () => {
  await list.import(doorsFile(",,,,"));
  censusKnows({ 1: matchIn("west") });
  const { reply } = list.host.census;
  list.host.census.reply = async (request) => {
    const [longitude, latitude] = POINTS.east;
    await list.query("select private.pin_door(id, $1) from private.doors", [
      { longitude, latitude },
    ]);
    return reply(request);
  };
  expect(await place()).toMatchObject({ handled: 1 });
  expect(await list.precincts()).toEqual({ 1: "east" });
});

test("a captain has their own doors placed at once, again after an outage, and nobody else's", async () => {
  await list.import(
    doorsFile("Story,Ward 1,50010,,", "Story,Ward 1,50010,,", "Marshall,Ward 1,,,"),
  );
  const doors = await list.query("select id, precinct_id from private.doors order by house_number");
  const captain = await newCaptain(list.staff, doors[0].precinct_id);
  const door_ids = doors.map(({ id }) => id);
  const ask = async ({ token }, options = {}) => {
    const headers = { authorization: `Bearer ${token}` };
    return (await list.host.call("place-turf-doors", { door_ids }, { headers, ...options })).body;
  };
  const inRound = { target_round_id: crypto.randomUUID() };
  await rpc(list.staff, "save_round", { ...inRound, round_name: "Placing", round_criteria: {} });
  const unplaced = async () => (await rpc(captain, "get_turf_board", inRound)).unplaced;

  expect(await ask(captain, { settings: {} })).toMatchObject({ is_geocoder_on: false, asked: 0 });
  expect(await ask(await newVerifiedSupporter(list.host.campaign))).toMatchObject({ asked: 0 });
  list.host.census.reply = outage;
  expect(await ask(captain)).toEqual({ is_geocoder_on: true, asked: 2, answered: 0 });
  expect((await unplaced()).to_ask).toHaveLength(2);

  censusKnows({ 1: matchIn("west") });
  expect(await ask(captain)).toMatchObject({ asked: 2, answered: 2 });
  expect(await unplaced()).toMatchObject({ to_ask: [], not_found: ["2 Oak St, Ames 50010"] });
  expect(await ask(captain)).toMatchObject({ asked: 0 });
});
