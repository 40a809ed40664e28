import { expect, test } from "vitest";
import { splitAddress } from "#domain/import/one-line-address.ts";
import { findIdColumn, readIds } from "#domain/voters/id-file.ts";
import { PIECE_BYTES, readFirstRows } from "#domain/voters/list-file.ts";
import { findLayout } from "#domain/voters/list-layout.ts";
import { readBatches } from "#domain/voters/list-reader.ts";
import { readList as read } from "../support/read-list.ts";
import { IOWA_HEADER, iowaFile, iowaLine, listFile } from "../support/voter-lists.ts";

async function idsIn(...lines: string[]) {
  const file = listFile(lines);
  const column = await findIdColumn(file);
  const ids = [];
  for await (const { rows } of readIds(file, column)) ids.push(...rows.map(({ id }) => id));
  return { kind: column.kind, ids };
}

const many = (count, fields = {}) =>
  Array.from({ length: count }, (_, at) => iowaLine({ REGN_NUM: at + 1, ...fields }));

test("the Iowa list gives the home, the mailing address apart, and nothing else of the row", async () => {
  const parts = { HOUSE_SUFFIX: "1/2", PRE_DIR: "N", UNIT_TYPE: "APT", UNIT_NUM: 3 };
  const { voters } = await read(iowaFile({ REGN_NUM: "007", PHONENO: 5155550101, ...parts }));
  expect(voters).toEqual([
    {
      line: 2,
      regn_num: "007",
      van_id: null,
      first_name: "ADA",
      middle_name: "",
      last_name: "SAMPLE",
      name_suffix: "",
      house_number: "12 1/2",
      street: "N OAK ST",
      unit: "APT 3",
      city: "AMES",
      zip_code: "50010",
      phone: "5155550101",
      party: "No Party",
      county: "Story",
      precinct: "Ward 1",
      birth_year: 1961,
      status: "active",
      phones: [{ number: "5155550101", kind: "unknown" }],
      mailing_address: { street: "PO BOX 9", city: "MESA", state: "AZ", zip_code: "85201" },
    },
  ]);
});

test("a VAN export is read from UTF-16 with tabs", async () => {
  const text =
    "\ufeffVoter File VANID\tLastName\tFirstName\tmAddress\tAddress\tCity\tZip5\tParty\r\n" +
    "41\tMuñoz\tJosé\tPO Box 1\t9 Elm St Apt 2\tAmes\t50010\tD\r\n";
  const { voters } = await read(new File([Buffer.from(text, "utf16le")], "export.xls"));
  expect(voters).toMatchObject([
    { van_id: "41", last_name: "Muñoz", street: "Elm St", unit: "Apt 2", party: "Democrat" },
  ]);
});

test.for([
  ["12 Oak St Apt 3, Ames, IA 50010", ["12", "Oak St", "Apt 3", "Ames", "50010"]],
  ["400 Main St NE Le Mars IA 51031", ["400", "Main St NE", "", "Le Mars", "51031"]],
  ["7B Oak Ct, Nevada", ["7B", "Oak Ct", "", "Nevada", ""]],
])("%s is split into its parts", ([line, parts]) => {
  expect(Object.values(splitAddress(line))).toEqual(parts);
});

test("each unusable row is told by its line and its cause, and costs no other", async () => {
  const { voters, problems } = await read(
    listFile([
      "sep=,",
      "Name,Address,City,Voter Status",
      'Ada Sample,"12 Oak St',
      'Apt 2",Ames,',
      ",14 Oak St,Ames,",
      "Bo Sample,PO Box 4,Ames,",
      '"Cy Sample,16 Oak St,Ames,',
      "Di Sample,18 Oak St,,",
      "Ed Sample,20 Oak St,Ames,Cancelled",
      "Sample,Flo,22 Oak St,Ames,Active",
      "Gus Sample,24 Oak St,Ames,Inactive",
    ]),
  );
  expect(voters.map(({ first_name, unit }) => first_name + unit)).toEqual([
    "AdaApt 2",
    "Ed",
    "Gus",
  ]);
  expect(problems.map(({ line, cause }) => `${line} ${cause}`)).toEqual(
    [/^5 .*no name/, /^6 .*PO box/, /^7 .*quotation/, /^8 .*town/, /^10 .*5 cells/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
});

test("a street's type with no name is no address", async () => {
  const { voters, problems } = await read(
    iowaFile({ HOUSE_NUM: "", STREET_NAME: "" }, { STREET_NAME: "" }),
  );
  expect(voters).toEqual([]);
  expect(problems.map(({ cause }) => cause)).toEqual(Array(2).fill("There is no street address."));
});

test.for(["03/14/1961", "1961-03-14", "14-MAR-61", "March 14 1961", "1961-03-14T00:00:00"])(
  "the birth date %s is not sent from a cell that it has slipped into",
  async (date) => {
    const result = await read(iowaFile({ PRECINCT: date }));
    expect(result.problems).toMatchObject([{ is_skipped: true }]);
    expect(JSON.stringify(result)).not.toContain("61");
  },
);

test.for([
  ["BIRTHDATE", "3/14/1961", 1961],
  ["Date of Birth", "1961-03-14T00:00:00", 1961],
  ["DOB", "19610314", 1961],
  ["DOB", "03141961", 1961],
  ["DOB", "12192001", 2001],
  ["DOB", "14-MAR-61", 1961],
  ["DOB", "3/14/04", 2004],
  ["DOB", "22354", 1961],
  ["Birth Year", "1961.0", 1961],
  ["Age", "40", new Date().getFullYear() - 40],
  ["Birthday", "19", undefined],
  ["DOB", "XX/XX/1961", 1961],
  ["Voter DOB", "14/03/1961", 1961],
  ["DOB", "02/30/1961", undefined],
  ["DOB", "01/01/1900", undefined],
  ["Age", "old", undefined],
])("%s of %s gives the year %s, and nothing more of it", async ([header, cell, year]) => {
  const file = listFile([`Name,Address,${header}`, `Ada Sample,12 Oak St 50010,${cell}`]);
  const { voters, problems } = await read(file);
  expect(voters.map(({ birth_year }) => birth_year)).toEqual([year]);
  expect(problems).toMatchObject(year ? [] : [{ is_skipped: false }]);
  expect(JSON.stringify({ voters, problems })).not.toContain(`"${cell}"`);
});

test("a birth date's column cannot be mapped to anything else", async () => {
  const file = listFile(["Name,Address,DOB", "Ada Sample,12 Oak St 50010,19610314"]);
  const result = await read(file, { uses: ["name", "address", "regn_num"] });
  expect(result.voters).toMatchObject([{ regn_num: null }]);
});

test("swapped coordinates are left out, with a warning", async () => {
  const lines = [
    "Name,Address,Lat,Lon",
    "A B,1 Oak St 50010,42,-93.6",
    "C D,2 Oak St 50010,-93.6,42",
  ];
  const { voters, problems } = await read(listFile(lines));
  expect(voters.map(({ longitude }) => longitude)).toEqual([-93.6, undefined]);
  expect(problems).toMatchObject([{ line: 3, is_skipped: false }]);
});

test.for(["utf8", "latin1"])(
  "in %s, a first accent far into the file is read",
  async (encoding) => {
    const lines = [IOWA_HEADER, ...many(5000), iowaLine({ LAST_NAME: "MUÑOZ" })];
    const { voters, problems } = await read(
      new File([Buffer.from(lines.join("\r\n"), encoding)], "a"),
    );
    expect(problems).toEqual([]);
    expect(voters.map(({ line }) => line)).toEqual(lines.slice(1).map((_, at) => at + 2));
    expect(voters.at(-1).last_name).toBe("MUÑOZ");
  },
);

test("a name that is garbled, in a file of two encodings, is pointed out", async () => {
  const first = Buffer.from(`${IOWA_HEADER}\n${iowaLine({ REGN_NUM: 1, LAST_NAME: "MUÑOZ" })}\n`);
  const second = Buffer.from(iowaLine({ REGN_NUM: 2, LAST_NAME: "PEÑA" }), "latin1");
  const { problems } = await read(new File([first, second], "a"));
  expect(problems).toMatchObject([{ line: 2, is_skipped: false }]);
});

test("the first batch of a long file comes before the rest is read", async () => {
  const file = listFile([IOWA_HEADER, ...many(20_000)]);
  let furthest = 0;
  const slice = (start, end) => {
    furthest = Math.max(furthest, end);
    return file.slice(start, end);
  };
  const watched = { size: file.size, slice };
  await readBatches(watched, findLayout(await readFirstRows(watched), [])).next();
  expect(file.size).toBeGreaterThan(8 * PIECE_BYTES);
  expect(furthest).toBeLessThanOrEqual(2 * PIECE_BYTES);
});

test.for([
  [[""], /empty/],
  [["%PDF-1.7"], /a PDF/],
  [[IOWA_HEADER], /nobody under it/],
  [["a".repeat(3 * PIECE_BYTES)], /too long/],
])("a file that is no list is refused with its cause (%#)", async ([lines, cause]) => {
  await expect(read(listFile(lines))).rejects.toThrow(cause);
});

test("ids come from the column named for them, or from the only one", async () => {
  expect(await idsIn("Absentees", "Name,VANID", "Ada,41", "Bo,")).toEqual({
    kind: "van_id",
    ids: ["41", null],
  });
  expect(await idsIn("41", "", " 42 ", "1.2E+9")).toEqual({ kind: null, ids: ["41", "42", null] });
  await expect(idsIn("Ada,41", "Bo,42")).rejects.toThrow(/No column of ids/);
});

test("a damaged first id and a slipped row are reported, not passed over or misread", async () => {
  expect((await idsIn("#N/A", "４２")).ids).toEqual([null, "42"]);
  expect((await idsIn("ID", "42")).ids).toEqual(["42"]);
  expect((await idsIn("Name,Zip,VANID", "Sample,Ada,50010,41")).ids).toEqual([null]);
  await expect(idsIn("REGN_NUM")).rejects.toThrow(/no id under it/);
});
