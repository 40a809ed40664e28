import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { missingColumn, withUse } from "#domain/voters/column-uses.ts";
import { columnsNamed, describeRemembered } from "#domain/voters/list-preview.ts";
import { addressOf, nameOf } from "#domain/voters/listed-voter.ts";
import { choicesOf } from "#domain/voters/remembered-columns.ts";
import { chooseColumns } from "../../cli/voters/chosen-columns.ts";
import { readLines, readList } from "../support/read-list.ts";
import { IOWA_HEADER, iowaLine, listFile } from "../support/voter-lists.ts";

const HOME = "12 Oak St,Apt 2,Ames,50010";
const MAIL = "9 Palm Dr,Mesa,AZ,85201";

test.for([
  [`RES_ADD,APT,CITY,ZIP,MAILING_ADDRESS,CITY,STATE,ZIP`, `${HOME},${MAIL}`],
  [`MAIL_ADDRESS,CITY,STATE,ZIP,RES_ADDRESS,UNIT,CITY,ZIP`, `${MAIL},${HOME}`],
  [`mAddress,mCity,mState,mZip5,vAddress,vAddress2,vCity,vZip5`, `${MAIL},${HOME}`],
  [
    "MAILING_ADDRESS_LINE_1,RESIDENTIAL_ADDRESS_LINE_1,RESIDENTIAL_ADDRESS_LINE_2,RESIDENTIAL_CITY,RESIDENTIAL_ZIP,CITY",
    `9 Palm Dr Mesa AZ 85201,${HOME},City of Ames`,
  ],
  [
    "mail_addr1,mail_city,mail_state,mail_zipcode,res_street_address,res_unit_num,res_city_desc,zip_code",
    `${MAIL},${HOME}`,
  ],
])("the home and the mailing address are told apart in %s", async ([header, cells]) => {
  const { voters } = await readLines(`Name,${header}`, `Ada Sample,${cells}`);
  expect(voters.map(addressOf)).toEqual(["12 Oak St Apt 2, Ames 50010"]);
  expect(Object.values(voters[0].mailing_address).join()).toBe(MAIL);
});

test.for(["Mailing Address", "ABSENTEE_ADDRESS"])("%s alone moves nobody", async (header) => {
  const { voters, layout } = await readLines(`Name,${header},City`, "Ada Sample,9 Palm Dr,Mesa");
  expect(voters).toEqual([]);
  expect(missingColumn(layout.uses)).toMatch(/^No column of (home )?addresses/);
});

test("the Iowa list with its columns in reverse still gives the home", async () => {
  const lines = [IOWA_HEADER, iowaLine({ UNIT_NUM: 2 })].map((line) =>
    line.split(",").reverse().join(),
  );
  const { voters } = await readLines(...lines);
  expect(voters.map(addressOf)).toEqual(["12 OAK ST #2, AMES 50010"]);
  expect(voters[0].mailing_address.city).toBe("MESA");
});

test("an empty mailing address sends the mail home again", async () => {
  const { voters } = await readLines("Name,Address,Mail Address", "A B,1 Oak St 50010,");
  expect(voters[0].mailing_address).toBeNull();
});

const SIMPLE = "REGN_NUM,First,Last,Address,City,Zip,Party,Notes,More";

test.for([
  ["a comma hidden by empty cells", "7,Ada,Rowe,12 Oak St, Rear,Ames,50010,D,,"],
  ["the same, saved again at full length", "7,Ada,Rowe,12 Oak St, Rear,Ames,50010,D,"],
  ["a comma in a name", "7,Ada,Rowe, Jr,12 Oak St,Ames,50010,,"],
  ["a lost cell", "7,Ada,12 Oak St,Ames,50010,D,,"],
  ["a lost cell, at full length", "7,Ada,12 Oak St,Ames,50010,DEM,,,"],
  ["a line that was cut off", "7,Ada,Rowe,12 Oak St,Am"],
])("a row with %s is skipped with its cause and its id", async ([, line]) => {
  const { voters, problems } = await readLines(SIMPLE, line, "8,Bo,Rowe,14 Oak St,Ames,50010,R,,");
  expect(voters.map(({ regn_num }) => regn_num)).toEqual(["8"]);
  expect(problems).toEqual([
    { line: 2, is_skipped: true, regn_num: "7", cause: expect.stringMatching(/cells/) },
  ]);
});

test("a comma after the last column that has a known form is not missed", async () => {
  const header = `${IOWA_HEADER},SCHOOL,FIRE`;
  const { problems } = await readLines(header, `${iowaLine({ PRECINCT: "Ames, North" })},,`);
  expect(problems).toMatchObject([{ is_skipped: true }]);
});

test.for([
  ["a comma at its end", "7,Ada,Rowe,12 Oak St,Ames,50010,D,,,", 0],
  ["one bad value", "7,Ada,Rowe,12 Oak St,Ames,none,D,N,", 1],
  ["an unknown party before a flag", "7,Ada,Rowe,12 Oak St,Ames,50010,ZQ,N,", 1],
  ["no last, unread cells", "7,Ada,Rowe,12 Oak St,Ames,50010,D", 0],
])("a row with %s has not slipped", async ([, line, warnings]) => {
  const { voters, problems } = await readLines(SIMPLE, line);
  expect(voters).toMatchObject([{ street: "Oak St", city: "Ames" }]);
  expect(problems).toHaveLength(warnings);
});

test("a voter above the header is reported, and a title is not", async () => {
  const lines = ["Voters,,", "Al Lee,1 Oak St,Ames", "Name,Address,City", "Bo Lee,2 Oak St,Ames"];
  expect((await readLines(...lines)).problems).toMatchObject([{ line: 2, is_skipped: true }]);
});

test("what a spreadsheet made a date is read back where it can be, and else reported", async () => {
  const halves = ["2-Jan", "Jan-02", "1-Feb", `1/2/${new Date().getFullYear()}`, "0.5"];
  const { voters, problems } = await readLines(
    IOWA_HEADER,
    ...halves.map((HOUSE_SUFFIX) => iowaLine({ HOUSE_SUFFIX })),
    iowaLine({ UNIT_NUM: "4-Mar" }),
    iowaLine({ PRECINCT: "2-Jan" }),
    iowaLine({ HOUSE_SUFFIX: "1/2/1961" }),
  );
  expect(voters.slice(0, 5).map(addressOf)).toEqual(halves.map(() => "12 1/2 OAK ST, AMES 50010"));
  expect(problems).toMatchObject(
    [false, false, true].map((is_skipped) => ({
      is_skipped,
      cause: expect.stringMatching(/date/),
    })),
  );
});

describe("an earlier import", () => {
  const headers = ["Name", "RES_ADD", "MAILING_ADDRESS", "Place", "Score", "General24"];
  const line = "Ada Sample,12 Oak St 50010,9 Palm Dr 85201,Ward 1,71,A";
  const file = listFile([headers.join(), line]);
  const after = (mapping, next = file) =>
    readList(next, {}, [{ file_name: "a.csv", headers, mapping }]);

  test("leaves only what staff changed, which is named and can be forgotten", async () => {
    const { layout: first } = await readList(file);
    expect(columnsNamed(first, null)).toEqual(["Place", "Score"]);
    const uses = chooseColumns(first, { column: ["precinct=place"], keep: ["Score"] });
    const stored = choicesOf({ ...first, uses });
    expect(stored).toEqual({ chosen: { 3: "precinct", 4: "kept" } });

    const { layout, voters } = await after(stored, listFile([line]));
    expect(voters).toMatchObject([
      { precinct: "Ward 1", extras: { Score: "71" }, votes: { "2024-11-05": "A" } },
    ]);
    expect(describeRemembered(layout)).toBe(
      "Remembered from a.csv: Place (Precinct), Score (Kept as it is).",
    );
    expect(chooseColumns(layout, { forget: true })).toEqual(first.uses);
  });

  test("by 0.1.0 keeps what only staff can have chosen, and none of its mistakes", async () => {
    const { voters } = await after({ name: 0, address: 2, precinct: 3 });
    expect(voters).toMatchObject([
      { street: "Oak St", precinct: "Ward 1", votes: { "2024-11-05": "A" } },
    ]);
  });

  test("that took mail for the home does not do so again", async () => {
    const { layout } = await readList(file);
    const stored = choicesOf({ ...layout, uses: withUse(layout.uses, 2, "address") });
    expect((await after(stored)).voters).toMatchObject([{ street: "Oak St" }]);
  });
});

test("the command keeps no birth date, and no more columns than the limit", async () => {
  const scores = Array.from({ length: 11 }, (_, at) => `Score ${at}`);
  const { layout } = await readLines(`Name,Address,DOB,${scores}`, "A B,1 Oak St 50010");
  expect(() => chooseColumns(layout, { keep: ["DOB"] })).toThrow(/birth date/);
  expect(() => chooseColumns(layout, { keep: scores })).toThrow(/At most 10/);
});

const CASES = join(process.env.PORCHLIGHT_TEST_DATA ?? "", "cases");

describe.skipIf(!existsSync(CASES))("real layouts", () => {
  const readCase = (name) => readList(new File([readFileSync(join(CASES, `${name}.csv`))], name));

  test.for([
    ["mail-as-home", addressOf, ["101 BIRCH ST, AMES 50010", "103 BIRCH ST, AMES 50010"]],
    ["unit-column-lost", ({ unit }) => unit, ["APT 1", "APT 2"]],
    ["phone-lost", ({ phone }) => phone, ["5155550115"]],
    ["excel-date", addressOf, ["18 1/2 Yew St, Ames 50010"]],
    ["suffix-order", (voter) => nameOf(voter).replaceAll(".", ""), ["Vern M Tolliver Jr"]],
    ["unit-in-street", ({ street, unit }) => [street, unit.slice(-2)], [["Cedar Rd", " 9"]]],
    ["street-town-split", ({ city }) => city, ["Jefferson", "Jefferson", "Ames"]],
  ])("%s is read rightly", async ([name, shown, expected]) => {
    expect((await readCase(name)).voters.map(shown)).toEqual(expected);
  });

  test("stray-comma is skipped with its cause", async () => {
    const { voters, problems } = await readCase("stray-comma");
    expect(voters).toEqual([]);
    expect(problems).toMatchObject([
      { regn_num: "970001", cause: expect.stringMatching(/needs quotation marks/) },
    ]);
  });

  test("each line of stray-quotes is imported or reported", async () => {
    const { voters, problems } = await readCase("stray-quotes");
    expect(new Set([...voters, ...problems].map(({ line }) => line)).size).toBe(12);
  });
});

test.for([
  ["Address,Address (line 2),City,Zip", "12 Oak St,Apt 2,Ames,50010"],
  ["Address,Extension,City,Zip", "12 Oak St,Apt 2,Ames,50010"],
  ["RegStNum,RegStName,RegUnitType,RegStUnitNum,RegCity,RegZip", "12,Oak St,Apt,2,Ames,50010"],
  ["RES_ADDRESS_LINE_1,RES_ADDRESS_LINE_2", '12 Oak St Apt 2,"Ames, IA 50010"'],
  ["Address 1,Address 2,City,Zip", "12 Oak St,Apt 2 Ames IA 50010,Ames,50010"],
])("the unit and the town are found under %s", async ([header, row]) => {
  const { voters } = await readLines(`Voters_FirstName,Voters_LastName,${header}`, `Al,Ek,${row}`);
  expect(voters).toMatchObject([{ street: "Oak St", unit: "Apt 2", city: "Ames" }]);
});

test.for([
  ["VoterTelephones_CellPhoneFormatted", "5155550115"],
  ["Contact #", "5155550115"],
  ["Registrant", null],
])("ten digits under %s give the phone %s", async ([header, phone]) => {
  const { voters } = await readLines(`Name,Address,Zip,${header}`, "Al Ek,1 A St,50010,5155550115");
  expect(voters).toMatchObject([{ phone }]);
});
