import { expect, test } from "vitest";
import { bringBack, countLeaving, removeVoters } from "#backend/voter-departures.ts";
import { openList, previewList } from "#backend/voter-import.ts";
import { describeEntry } from "#domain/accounts/audit-log.ts";
import { describeMissing } from "#domain/voters/leaving.ts";
import { ChangeTally, describeExample } from "#domain/voters/list-changes.ts";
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
  // The next batch may have been on its way.
  expect([2001, 4001]).toContain(resumedAfter);
  expect(countsOf(done)).toEqual([4100, 0, 0, 1]);
  expect(await list.report(done)).toEqual(["4102,Skipped,The same person is on line 2."]);
  expect(await summary()).toMatchObject({ voters: 4100, doors: 1500 });

  // So many leave, and come back, in several steps.
  await list.import(iowaFile(...crowd(2000)));
  const { id, voters } = await removeVoters(list.ask, await list.ask(countLeaving()));
  expect([voters, (await summary()).voters]).toEqual([2100, 2000]);
  expect(await bringBack(list.ask, id)).toBe(2100);
});

test("a batch that overtakes the one before it is sent again", async () => {
  let calls = 0;
  let release = () => {};
  const overtaken = new Promise<void>((resolve) => {
    release = resolve;
  });
  async function holdingTheFirstBatch(call) {
    const turn = ++calls;
    if (turn === 3) await overtaken;
    const reply = await list.ask(call);
    if (turn === 4) release();
    return reply;
  }
  const file = iowaFile(...crowd(2000, { FIRST_NAME: "", LAST_NAME: "" }), { REGN_NUM: 1 });
  expect(countsOf(await list.import(file, {}, holdingTheFirstBatch))).toEqual([1, 0, 0, 2000]);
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

const SENT_ROW = {
  ...{ line: 2, regn_num: "1", first_name: "Ada", middle_name: "", last_name: "Sample" },
  ...{ name_suffix: "", house_number: "1", street: "Oak St", unit: "", city: "Ames" },
  ...{ zip_code: "", county: "", precinct: "" },
};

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

  // PostgREST hands on a text as a JSON string. The embedded backend does so only if it is quoted.
  const sendText = (text: string) => send(JSON.stringify(text));
  await expect(sendText('[{"line": 2}]')).rejects.toThrow("lacks its name");
  await expect(sendText(JSON.stringify(Array(5001).fill({})))).rejects.toThrow(/at most 5,000/);
  for (const text of ["[{", "{}"]) await expect(sendText(text)).rejects.toThrow("as a list");
  expect(await sendText(JSON.stringify([SENT_ROW]))).toMatchObject({ added: 1 });
});

const NAMES = ["ADA", "BO", "CY", "DI", "ED", "FAY"];
const person = (number, fields = {}) => ({
  REGN_NUM: number,
  FIRST_NAME: NAMES[number - 1],
  HOUSE_NUM: number,
  ...fields,
});
const CANCELLED = { VOTERSTATUS: "Cancelled" };
const importPeople = (...people) => list.import(iowaFile(...people));
const leaving = (fileCount?) => list.ask(countLeaving(fileCount));
const missingOf = ({ counties }) => counties.map(describeMissing);
const whoLeft = async () =>
  (await list.voters()).filter(({ left_at }) => left_at).map(({ first_name }) => first_name);

/** Sends one row as a script might. */
async function sendRow(fields, elections = []) {
  const about = { file_name: "a.csv", fingerprint: crypto.randomUUID(), headers: [], mapping: {} };
  const { id: import_id } = await rpc(list.staff, "start_voter_import", about);
  const batch = { voters: [{ ...SENT_ROW, ...fields }], problems: [], elections };
  return rpc(list.staff, "import_voters", { import_id, through_line: 2, ...batch });
}

test("facts merge: what a file leaves out is kept, and any phone finds its voter", async () => {
  const mailing_address = { street: "PO Box 9", city: "Mesa", state: "AZ", zip_code: "85201" };
  const [home, cell] = [
    { number: "5155550101", kind: "home" },
    { number: "5155550177", kind: "mobile" },
  ];
  await sendRow(
    {
      ...{ sex: "F", status: "active", state_house: "50", mailing_address, phones: [home, cell] },
      ...{ phone: home.number, votes: { "2022-06-07": "AD" }, extras: { Score: "7", Club: "4-H" } },
    },
    [{ kind: "primary", day: "2022-06-07" }],
  );
  const newer = {
    phone: cell.number,
    phones: [{ ...cell, kind: "unknown" }],
    votes: { "2022-06-07": "U", "2024-11-05": "P" },
    extras: { Score: "9" },
  };
  expect(countsOf(await sendRow(newer))).toEqual([0, 1, 0, 0]);
  expect(countsOf(await sendRow(newer))).toEqual([0, 0, 1, 0]);
  const [voter] = await list.voters();
  expect(voter).toMatchObject({
    ...{ sex: "F", status: "active", state_house: "50", mailing_address, phones: [cell, home] },
    ...{ votes: { "2022-06-07": "AD", "2024-11-05": "P" }, extras: { Score: "9", Club: "4-H" } },
  });
  expect(await list.query("select kind from private.elections where day = '2022-06-07'")).toEqual([
    { kind: "primary" },
  ]);
  const found = await rpc(list.staff, "search_people", { search: "515-555-0101" });
  expect(JSON.stringify(found)).toContain(voter.id);

  await sendRow({ mailing_address: null });
  expect(await list.voters()).toMatchObject([{ mailing_address: null }]);
});

test("the server refuses facts of the wrong shape, and keeps no birth date", async () => {
  for (const facts of [
    { sex: "female" },
    { registered_on: "soon" },
    { votes: { born: "1961-03-14" } },
    { votes: "{}" },
    { phones: [{ number: "5155550101", kind: "fax" }] },
    { mailing_address: { street: "PO Box 9", born: "1961-03-14" } },
    { extras: { Score: { deep: 1 } } },
    { extras: { Notes: "x".repeat(50_000) } },
  ]) {
    await expect(sendRow(facts)).rejects.toThrow("a value of the wrong kind");
  }
  await expect(sendRow({}, [{ kind: "caucus", day: "2024-01-15" }])).rejects.toThrow("known kind");

  const extras = { DOB: "14 March", Since: "03/14/1961", Score: "7" };
  await sendRow({ birth_year: 1961, registered_on: "1961-03-14", extras });
  const [voter] = await list.voters();
  expect([voter.registered_on, voter.extras]).toEqual([null, { Score: "7" }]);
});

test("the preview counts what the import then does, and stores nothing", async () => {
  await importPeople(...[1, 2, 3, 4, 5, 6].map((number) => person(number)));
  const file = iowaFile(
    person(1, { HOUSE_NUM: 90 }),
    person(2, { LAST_NAME: "WED" }),
    person(3, { PARTY: "Democrat" }),
    person(4, CANCELLED),
    person(5),
    person(6, { PRECINCT: "Ward 2" }),
    person(5),
    { REGN_NUM: 7, FIRST_NAME: "GUS" },
    { REGN_NUM: 8, FIRST_NAME: "HAL", ...CANCELLED },
    { REGN_NUM: 9, FIRST_NAME: "", LAST_NAME: "" },
  );
  const stored = () =>
    list.query(`select xmin::text from private.voters union all select xmin::text from private.doors
      union all select xmin::text from private.sightings union all select county from private.precinct_labels`);
  const before = await stored();
  const changes = await previewList(list.ask, await openList(list.ask, file));
  expect(await stored()).toEqual(before);
  expect(changes.counts).toEqual({
    ...{ added: 1, moved: 1, renamed: 1, updated: 2 },
    ...{ returned: 0, cancelled: 1, unchanged: 1, skipped: 3 },
  });
  expect(changes.examples.map(describeExample).join()).toMatch(
    /ada sample \(from 1 oak st.*bo wed \(was bo sample\)/i,
  );

  const done = await list.import(file);
  expect([...countsOf(done), done.cancelled]).toEqual([1, 4, 1, 3, 1]);
  expect(await list.report(done)).toContain("10,Skipped,The registration is no longer in force.");
});

test("the preview knows a person and a door again in a later batch", () => {
  const tally = new ChangeTally();
  tally.add(
    {
      rows: [
        ["added", 1, null],
        ["unchanged", 2, 7],
      ],
      examples: [],
    },
    0,
  );
  tally.add(
    {
      rows: [
        ["added", 1, null],
        ["door", 3, 7],
        ["door", 4, 8],
      ],
      examples: [],
    },
    0,
  );
  expect(tally.changes.counts).toMatchObject({ added: 1, skipped: 1, unchanged: 2, updated: 1 });
});

test("a cancelled voter leaves phones once staff confirm it, keeps a late visit, and can come back", async () => {
  const { campaign } = list.host;
  const turf = await addTurf(campaign, [["Ada"], ["Bo"]]);
  const phone = await phoneWithTurf(turf, campaign);
  const [adas] = await doorsOn(phone);
  const [{ regn_num }] = await list.voters();
  const file = (status) =>
    listFile([
      "REGN_NUM,Name,Address,City,VOTERSTATUS",
      `${regn_num},Ada Sample,100 Elm St,${turf.city},${status}`,
    ]);
  const stamps = () => list.query("select sync_stamp::text from private.turf_doors order by id");
  const namesOnPhone = async () => {
    await phone.sync();
    return (await doorsOn(phone)).flatMap(({ people }) => people.map(({ name }) => name));
  };

  const before = await stamps();
  expect(await list.import(file("Inactive"))).toMatchObject({ updated: 1 });
  expect(await list.import(file("Cancelled"))).toMatchObject({ cancelled: 1 });
  expect(await stamps()).toEqual(before);

  await expect(removeVoters(list.ask, { cancelled: 2, counties: [] })).rejects.toThrow(/changed/);
  const { id } = await removeVoters(list.ask, { cancelled: 1, counties: [] });
  await knock(phone, adas, { voter_id: adas.people[0].id, result: "canvassed", support: 1 });
  expect(await namesOnPhone()).toEqual(["Bo Sample"]);
  expect(await list.query("select support from private.visits")).toEqual([{ support: 1 }]);
  expect(await summary()).toMatchObject({ voters: 1, doors: 1 });
  expect(await rpc(list.staff, "get_turf_precincts")).toMatchObject([{ doors: 1 }]);
  expect(await list.query("select from private.voters_named('ada', '{sample}')")).toEqual([]);

  expect(await bringBack(list.ask, id)).toBe(1);
  expect(await namesOnPhone()).toEqual(["Ada Sample", "Bo Sample"]);
  const log = await rpc(list.staff, "get_audit_log", { first_row: 0, row_count: 2 });
  expect(log.map((entry) => describeEntry(entry).what)).toEqual([
    "took back the removal of 1 voter",
    "confirmed that 1 cancelled voter and 0 missing voters leave the list",
  ]);

  await removeVoters(list.ask, { cancelled: 1, counties: [] });
  expect(describeOutcome(await list.import(file("Inactive")))).toContain("brought back 1 voter");
  expect([await whoLeft(), (await leaving()).cancelled]).toEqual([[], 0]);
});

test("a split list's parts are one list, which lacks neither a skipped row's voter nor one who moved", async () => {
  const BOONE = { COUNTY: "Boone" };
  await importPeople(...[1, 2, 3, 4, 5].map((number) => person(number)), person(6, BOONE));
  await importPeople(person(1), person(2, { STREET_NAME: "", STREET_TYPE: "" }));
  expect(missingOf(await leaving())).toEqual(["Story: 3 of 5 voters missing"]);

  await importPeople(person(3), person(4, { HOUSE_NUM: 70, ...BOONE }), person(6, BOONE));
  const waiting = await leaving();
  expect([waiting.file_count, ...missingOf(waiting)]).toEqual([2, "Story: 1 of 4 voters missing"]);
  expect(missingOf(await leaving(1))).toEqual(["Story: 3 of 4 voters missing"]);
  expect(await whoLeft()).toEqual([]);

  await removeVoters(list.ask, waiting);
  expect(await whoLeft()).toEqual(["ED"]);
  expect(await importPeople(person(5))).toMatchObject({ updated: 1, returned: 1 });
  expect(await whoLeft()).toEqual([]);
});

test.for([
  [{ COUNTY: 85 }, "Story"],
  [{ COUNTY: "" }, "Story"],
  [{ COUNTY: 85, PRECINCT: "Nowhere" }, "County 85"],
  [{ COUNTY: "", PRECINCT: "Nowhere" }, "No county"],
])("the missing from a file with %j are counted under %s", async ([place, county]) => {
  await importPeople(person(1, place), person(2, place));
  await importPeople(person(1, place));
  expect(missingOf(await leaving())).toEqual([`${county}: 1 of 2 voters missing`]);
});

test("someone who is cancelled where they lived and registered where they live stays", async () => {
  await importPeople(person(1), person(2));
  const moved = (number) => person(number, { COUNTY: "Boone", HOUSE_NUM: 70 });
  await importPeople(person(1, CANCELLED), moved(1), moved(2));
  await importPeople(person(2, CANCELLED));
  expect(await leaving()).toMatchObject({ cancelled: 0, counties: [] });
});

test("an older file says that it undoes a cancellation, and an unfinished one lacks nobody", async () => {
  await importPeople(person(1), person(2));
  await importPeople(person(1, CANCELLED), person(2));
  expect(await importPeople(person(1), person(2))).toMatchObject({ returned: 1, unchanged: 1 });

  await sendRow({ regn_num: "2", county: "Story" });
  expect(await leaving(1)).toMatchObject({ cancelled: 0, counties: [], file_count: 0 });
});

test("an initial or a period does not replace the name that the list has", async () => {
  const header = "First,Middle,Last,Suffix,Address,Zip";
  await list.import(listFile([header, "Al,Martin,Ek,Jr,1 Oak St,50010"]));
  await list.import(listFile([header, "Al,M.,Ek,Jr.,1 Oak St,50010"], "club.csv"));
  expect(await list.voters()).toMatchObject([{ middle_name: "Martin", name_suffix: "Jr" }]);
});
