import { expect, test } from "vitest";
import { describeEntry } from "#domain/accounts/audit-log.ts";
import { describeOutcome } from "#domain/voters/list-summary.ts";
import { useListKeeper } from "../support/list-keeper.ts";
import { mutation } from "../support/people.ts";
import { POINTS } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";
import { IOWA_HEADER, iowaFile, iowaLine, listFile } from "../support/voter-lists.ts";

const list = useListKeeper();

const countsOf = ({ added, updated, unchanged, skipped }) => [added, updated, unchanged, skipped];
const summary = () => rpc(list.staff, "get_voter_list_summary");

const crowd = (count, fields = {}) =>
  Array.from({ length: count }, (_, at) => ({ REGN_NUM: at + 1, HOUSE_NUM: at % 1500, ...fields }));

test("voters group into doors however the address is spelled, and the import is logged", async () => {
  await list.import(
    iowaFile(
      { REGN_NUM: 1 },
      { REGN_NUM: 2, FIRST_NAME: "BO", STREET_TYPE: "Street" },
      { REGN_NUM: 3, FIRST_NAME: "CY", UNIT_NUM: 2, PRECINCT: "Nowhere" },
    ),
  );
  expect(await summary()).toMatchObject({
    voters: 3,
    doors: 2,
    without_position: 2,
    without_precinct: 1,
  });
  const log = await rpc(list.staff, "get_audit_log", { first_row: 0, row_count: 9 });
  expect(log.map((entry) => describeEntry(entry).what)).toEqual([
    "imported list.csv, adding 3 voters and updating 0 voters",
    "started importing voters from list.csv",
  ]);
});

test("a year of birth is added by a later list, and kept by one that has none", async () => {
  const years = [];
  for (const BIRTHDATE of ["", "03/14/1961", ""]) {
    await list.import(iowaFile({ REGN_NUM: 1, BIRTHDATE }));
    years.push((await list.voters())[0].birth_year);
  }
  expect(years).toEqual([null, 1961, 1961]);
});

test.for([
  [
    "ids",
    [
      "VANID,Name,Address",
      "1,Al Lee,1 Oak St 50010",
      "2,Al Lee,1 Oak St 50010",
      "2,Al Lee,3 Oak St 50010",
    ],
  ],
  [
    "no ids",
    [
      "Name,Address",
      "Al Lee,1 Oak St 50010",
      "Al Lee Jr,1 Oak St 50010",
      "AL LEE,1 Oak Street 50010",
    ],
  ],
])("the same file twice, with %s, adds nobody, writes nothing and says so", async ([, lines]) => {
  const first = await list.import(listFile(lines));
  expect(countsOf(first)).toEqual([2, 0, 0, 1]);
  expect(await list.report(first)).toEqual([
    expect.stringMatching(/^4,Skipped,The same person is on line [23]/),
  ]);

  const versions = () =>
    list.query("select xmin::text from private.voters union select xmin::text from private.doors");
  const before = await versions();
  const second = await list.import(listFile(lines));
  expect(countsOf(second)).toEqual([0, 0, 2, 1]);
  expect(describeOutcome(second)).toMatch(/^Nobody was added/);
  expect(await versions()).toEqual(before);
});

test("an id finds its voter after a move, a new name and the loss of its zeros", async () => {
  await list.import(iowaFile({ REGN_NUM: "007", PHONENO: 5155550101 }));
  const [{ id }] = await list.voters();
  const done = await list.import(iowaFile({ REGN_NUM: 7, LAST_NAME: "WED", HOUSE_NUM: 90 }));
  expect(countsOf(done)).toEqual([0, 1, 0, 0]);
  expect(await list.voters()).toMatchObject([
    { id, regn_num: "007", last_name: "WED", phone: "5155550101" },
  ]);
  expect(await summary()).toMatchObject({ doors: 1 });
});

test("a VAN export gives its ids to the state's voters, and keeps their precinct", async () => {
  await list.import(
    iowaFile({ REGN_NUM: 1, MIDDLE_NAME: "MAY" }, { REGN_NUM: 2, FIRST_NAME: "BO" }),
  );
  const header = "VANID,Name,Address,City,CountyName,PrecinctName";
  await list.import(listFile([header, "41,Ada Sample,12 Oak Street,Ames,Story,W-ONE"]));
  expect(await list.voters()).toMatchObject([
    { regn_num: "1", van_id: "41", middle_name: "MAY" },
    { regn_num: "2", van_id: null },
  ]);
  expect(await list.precincts()).toEqual({ 12: "west" });

  const done = await list.import(
    listFile(["REGN_NUM,VANID,Name,Address", "2,41,BO SAMPLE,12 Oak St Ames"]),
  );
  expect(await list.report(done)).toEqual([expect.stringContaining("belongs to another voter")]);
});

test("a father and a son who both look like one voter stay two people", async () => {
  await list.import(listFile(["Name,Address", "Ada Sample,12 Oak St Ames"]));
  const done = await list.import(iowaFile({ REGN_NUM: 1 }, { REGN_NUM: 2 }));
  expect(countsOf(done)).toEqual([1, 1, 0, 0]);
});

test("a later part with no header takes the first part's columns", async () => {
  await list.import(iowaFile({ REGN_NUM: 1 }));
  await list.import(listFile([iowaLine({ REGN_NUM: 2, FIRST_NAME: "BO" })], "part2.csv"));
  expect(await summary()).toMatchObject({ voters: 2, doors: 1 });
  expect(JSON.stringify(await list.query("select * from private.voter_imports"))).not.toContain(
    "03/14",
  );
});

test("an import whose reply is lost resumes, and counts every row once", async () => {
  const file = iowaFile(...crowd(4100), { REGN_NUM: 1 });
  let calls = 0;
  async function losingAReply(call) {
    const reply = await list.ask(call);
    if (++calls === 3) throw new Error("No signal");
    return reply;
  }
  await expect(list.import(file, {}, losingAReply)).rejects.toThrow("No signal");

  let resumedAfter = 0;
  const done = await list.import(file, { onStart: ({ last_line }) => (resumedAfter = last_line) });
  expect(resumedAfter).toBe(2001);
  expect(countsOf(done)).toEqual([4100, 0, 0, 1]);
  expect(await list.report(done)).toEqual(["4102,Skipped,The same person is on line 2."]);
  expect(await summary()).toMatchObject({ voters: 4100, doors: 1500 });
});

test("the report is whole past 1,000 rows", async () => {
  const done = await list.import(iowaFile(...crowd(1100, { FIRST_NAME: "", LAST_NAME: "" })));
  expect(await list.report(done)).toHaveLength(1100);
  expect(describeOutcome(done)).toMatch(/^No row could be used/);
});

test("importing again keeps every visit, pin and Do Not Walk", async () => {
  const { campaign } = list.host;
  const turf = await addTurf(campaign, [["Ada"], ["Bo"]]);
  const phone = await phoneWithTurf(turf, campaign);
  const [adas, bos] = await doorsOn(phone);
  await knock(phone, adas, { voter_id: adas.people[0].id, result: "canvassed", support: 1 });
  await knock(phone, bos, { voter_id: bos.people[0].id, result: "do_not_walk" });
  await phone.sync();
  const [longitude, latitude] = POINTS.east;
  await phone.owner.push(mutation("door.pin", { turf_door_id: adas.id, longitude, latitude }));
  const visits = await list.query("select * from private.visits order by id");
  expect(visits).toHaveLength(2);

  const rows = (await list.voters()).map(
    ({ regn_num }, at) =>
      `${regn_num},New Name${at},${100 + 2 * at} Elm St,${turf.city},${POINTS.west}`,
  );
  const done = await list.import(listFile(["REGN_NUM,Name,Address,City,Lon,Lat", ...rows]));
  expect(countsOf(done)).toEqual([0, 2, 0, 0]);

  await phone.sync();
  expect(await list.query("select * from private.visits order by id")).toEqual(visits);
  expect(await doorsOn(phone)).toMatchObject([
    { longitude, people: [{ name: "New Name0" }] },
    { longitude: POINTS.west[0], is_do_not_walk: true, people: [] },
  ]);
});

test("someone who was erased is not brought back, and is not counted as added", async () => {
  await list.import(iowaFile({ REGN_NUM: "007" }));
  await rpc(list.staff, "erase_person", { record_ids: [(await list.voters())[0].id] });
  const done = await list.import(iowaFile({ REGN_NUM: 7, HOUSE_NUM: 90 }));
  expect(countsOf(done)).toEqual([0, 0, 0, 1]);
  expect(await list.voters()).toEqual([]);
});

test("the server refuses a row with no address, and a batch past its limit", async () => {
  const about = {
    file_name: "a.csv",
    fingerprint: "",
    headers: IOWA_HEADER.split(","),
    mapping: {},
  };
  const { id } = await rpc(list.staff, "start_voter_import", about);
  const send = (voters) =>
    rpc(list.staff, "import_voters", { import_id: id, through_line: 9, voters, problems: [] });
  await expect(send([{ line: 2, first_name: "Ada" }])).rejects.toThrow(
    /lacks its name or its address/,
  );
  await expect(send(Array(5001).fill({}))).rejects.toThrow(/at most 5,000/);
});
