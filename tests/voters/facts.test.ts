import { expect, test } from "vitest";
import { layoutNotes } from "#domain/voters/list-preview.ts";
import { readBatches } from "#domain/voters/list-reader.ts";
import { MEGABYTES_ALLOWED } from "#local/gateway.ts";
import { readLines, readList } from "../support/read-list.ts";
import { listFile } from "../support/voter-lists.ts";

/** One voter in Ames, with these further columns. */
async function readWith(header: string, cells: string, zip = "50010") {
  const read = await readLines(
    `Name,Address,Zip,${header}`,
    `Ada Sample,12 Oak St,${zip},${cells}`,
  );
  return { ...read, voter: read.voters[0], causes: read.problems.map(({ cause }) => cause) };
}

test.for([
  ["GENDER", "Female", { sex: "F" }],
  ["Sex", "x", { sex: "X" }],
  ["party_cd", "UNA", { party: "No Party" }],
  ["Party", "No Party Preference", { party: "No Party" }],
  ["Party", "DFL", { party: "Democrat" }],
  ["Party", "Pirate Party", { party: "Other" }],
  ["VOTER_STATUS", "CONFIRMATION", { status: "inactive" }],
  ["VoterStatus", "Inactive - moved out", { status: "inactive" }],
  ["Status", "Removed", { status: "cancelled" }],
  ["status_cd", "R", { status: "cancelled" }],
  ["VoterStatus,Deceased", "Active,Y", { status: "cancelled" }],
  ["VoterStatus,Date of Death", "Active,", { status: "active" }],
  ["CD,SD,HD", "IA-04,025,50.0", { congressional: "4", state_senate: "25", state_house: "50" }],
  ["STATE_REPRESENTATIVE_DISTRICT", "District 23a", { state_house: "23A" }],
  ...["1/2/2010", "01/02/10", "2010-01-02T00:00:00", "2-Jan-10", "40180", "20100102"].map(
    (cell) => ["EFF_REGN_DATE", cell, { registered_on: "2010-01-02" }],
  ),
  ["DateReg", '"Saturday, January 2, 1999"', { registered_on: "1999-01-02" }],
  ["DateReg", "1/2/99 12:00:00 AM", { registered_on: "1999-01-02" }],
])("%s of %s is understood", async ([header, cells, facts]) => {
  const { voter, causes } = await readWith(header, cells);
  expect(voter).toMatchObject(facts);
  expect(causes).toEqual([]);
});

test.for([
  ["Party", "ZQ", "party"],
  ["Sex", "2", "sex"],
  ["Voter Status", "Q7", "status"],
  ["Registration Date", "02/30/2010", "registered_on"],
  ["Registration Date", "01/02/2999", "registered_on"],
  ["Congressional District", "north", "congressional"],
])("%s of %s is left out with a warning", async ([header, cell, field]) => {
  const { voter, problems } = await readWith(header, cell);
  expect(voter[field] ?? null).toBeNull();
  expect(problems).toMatchObject([{ is_skipped: false }]);
});

test.for(["R", "Paid"])("a bare Status of %s is not taken for a registration's", async (cell) => {
  const { voter, layout } = await readWith("Status", cell);
  expect([voter.status, layout.uses.at(-1)]).toEqual([undefined, null]);
});

test("where a file puts the day first, a date that could be either is not guessed", async () => {
  const { voters, problems, layout } = await readLines(
    "Name,Address,Registered On",
    "A B,1 Oak St 50010,25/03/2010",
    "C D,2 Oak St 50010,05/03/2010",
  );
  expect(voters.map(({ registered_on }) => registered_on)).toEqual(["2010-03-25", undefined]);
  expect(problems).toMatchObject([{ line: 3, cause: expect.stringMatching(/two days/) }]);
  expect(layoutNotes(layout)).toEqual([expect.stringContaining("day before the month")]);
});

test("a cancelled registration needs only its id, and a skipped row keeps its id", async () => {
  const { voters, problems } = await readLines(
    "REGN_NUM,Name,Address,VoterStatus",
    "1,Al Lee,,Cancelled",
    "2,Bo Lee,,Active",
    ",Cy Lee,,Cancelled",
  );
  expect(voters).toMatchObject([{ regn_num: "1", status: "cancelled", street: "" }]);
  expect(problems.map(({ line, regn_num }) => [line, regn_num])).toEqual([
    [3, "2"],
    [4, undefined],
  ]);
});

test("every phone is kept once, with its kind", async () => {
  const { voter } = await readWith(
    "Home Phone,Pref Phone,Cell Phone,Phone 2,Phone 2 Type",
    "515-555-0101,5155550102,(515) 555-0102,5155550103,Work",
  );
  expect(voter.phone).toBe("5155550102");
  expect(voter.phones).toEqual([
    { number: "5155550102", kind: "mobile" },
    { number: "515-555-0101", kind: "home" },
    { number: "5155550103", kind: "work" },
  ]);
  expect((await readWith("Area Code,Phone", "515,555-0101")).voter.phone).toBe("515 555-0101");
});

test("Iowa's repeated pairs give each election, its method and a primary's party", async () => {
  const general = "GENERAL_ELECTION_DATE,GENERAL_VOTERVOTEMETHOD";
  const primary = "PRIMARY_ELECTION_DATE,PRIMARY_VOTERVOTEMETHOD,POLITICAL_PARTY";
  const { voter, elections, causes } = await readWith(
    `${general},${general},${primary},${primary},CITY/SCHOOL_ELECTION_DATE,CITY/SCHOOL_VOTERVOTEMETHOD`,
    "11/05/2024,A,11/8/22,,06/04/2024,P,Republican,,,,11/07/2023,P",
  );
  expect(voter.votes).toEqual({
    "2024-11-05": "A",
    "2022-11-08": "U",
    "2024-06-04": "PR",
    "2023-11-07": "P",
  });
  expect(voter.party).toBeNull();
  expect(elections.map(({ kind }) => kind)).toEqual([
    "general",
    "general",
    "primary",
    "city_school",
  ]);
  expect(causes).toEqual([]);
});

test.for([
  ["General24,General22,General20", "E,,N", { "2024-11-05": "E" }],
  ["Primary22,Primary22Party", "M,D", { "2022-06-07": "AD" }],
  ["GENERAL-11/05/2024,PRIMARY-03/19/2024", "X,R", { "2024-11-05": "U", "2024-03-19": "UR" }],
  ["General_2024_11_05,BallotType_General_2024_11_05", "Y,Absentee", { "2024-11-05": "A" }],
  ["2022 General,VH20G", "Yes,Q", { "2022-11-08": "U", "2020-11-03": "V" }],
])("the columns %s give their elections", async ([header, cells, votes]) => {
  const { voter, causes } = await readWith(header, cells);
  expect(voter.votes).toEqual(votes);
  expect(causes).toEqual([]);
});

test("a ZIP code saved as a number still places a primary in Iowa", async () => {
  const { voter } = await readWith("Primary22", "P", '"50,010"');
  expect(voter.votes).toEqual({ "2022-06-07": "P" });
});

test("an election whose day or code is not known is not guessed", async () => {
  const { voter, layout, causes } = await readWith("Primary22,General24", "P,Z", "45402");
  expect(voter.votes).toBeUndefined();
  expect(layoutNotes(layout)).toEqual([expect.stringContaining("not known for Primary22")]);
  expect(causes).toEqual([expect.stringContaining("code for an election")]);
});

test("a kept column is sent by its name, and never with a birth date in it", async () => {
  const file = listFile([
    "Name,Address,Score,Other,DOB",
    "A B,1 Oak St 50010,71.5,born 3/14/1961,3/14/1961",
    "C D,2 Oak St 50010,,19610314,",
  ]);
  const uses = ["name", "address", "kept", "kept", "kept"];
  const { voters, problems } = await readList(file, { uses });
  expect(voters.map(({ extras }) => extras)).toEqual([{ Score: "71.5" }, undefined]);
  expect(problems.map(({ cause }) => cause)).toEqual(
    Array(2).fill("“Other” could be a birth date, and was left out."),
  );
});

test("a batch fits in a request, however long the names of the kept columns are", async () => {
  const names = Array.from({ length: 10 }, (_, at) => `Score ${at} `.padEnd(100, "x"));
  const rows = Array(2000).fill(`Ada Sample,12 Oak St,50010,${names.map(() => 7)}`);
  const file = listFile([`Name,Address,Zip,${names}`, ...rows]);
  const uses = ["name", "address", "zip_code", ...names.map(() => "kept")];
  const { layout, voters } = await readList(file, { uses });
  expect(voters.filter(({ extras }) => Object.keys(extras).length === 10)).toHaveLength(2000);
  for await (const { votersJson } of readBatches(file, layout)) {
    expect(JSON.stringify(votersJson).length).toBeLessThan(MEGABYTES_ALLOWED["/rest/v1"] * 1e6);
  }
});
