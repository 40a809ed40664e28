import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readPeople } from "#domain/import/people.ts";
import { readPastedTable } from "#domain/import/read-table.ts";
import { read, workbook } from "../support/contact-files.ts";

const PAT = { name: "Pat Smith", email: "pat@example.com" };
const LEE = { name: "Lee Chan", email: "lee@example.com" };
const problem = (row, kind, message) => ({ row, kind, message: expect.stringMatching(message) });

test.for([
  ["a To: line", 'To: "Smith, Pat" <pat@example.com>, Lee Chan <lee@example.com>'],
  ["Outlook's To: line", "Smith, Pat <pat@example.com>; Chan, Lee <lee@example.com>;"],
  ["one person a line", "1. Pat Smith - pat@example.com\n\n2. lee@example.com (Lee Chan)"],
  ["cells with no header", "Pat\tSmith\tpat@example.com\nLee\tChan\tlee@example.com"],
  ["commas with no header", "pat@example.com,Pat Smith\nlee@example.com,Lee Chan"],
  ["unknown headers", "Wer;Wohin\nPat Smith;pat@example.com\nLee Chan;lee@example.com"],
  [
    "names inside the e-mail column",
    "Email\nPat Smith <pat@example.com>\nLee Chan <lee@example.com>",
  ],
  [
    "spaces after commas",
    'Email, Name\npat@example.com, "Smith, Pat"\nlee@example.com, "Lee Chan"',
  ],
  [
    "a repeated header",
    "Name,Email\nPat Smith,pat@example.com\nName,Email\nLee Chan,lee@example.com",
  ],
])("%s gives both people", ([, text]) => {
  expect(read(text).people).toMatchObject([PAT, LEE]);
});

test("a typed line gives its phone and address, and a line with neither is reported", () => {
  const { people, problems } = read(
    "Pat Smith 12 Oak St, Ames IA 50010 (712) 555-0134\n\nLee Chan",
  );
  expect(people).toMatchObject([
    { name: PAT.name, phone: "(712) 555-0134", address: "12 Oak St, Ames IA 50010" },
  ]);
  expect(problems).toEqual([problem(3, "unusable", /Lee Chan/)]);
});

test("with no header, the town after a street stays in the address", () => {
  const { people } = read("Pat Smith, 12 Oak St, Ames IA 50010, (712) 555-0134");
  expect(people).toMatchObject([{ name: PAT.name, address: "12 Oak St, Ames IA 50010" }]);
});

test("a space between quotation marks inside a cell is kept", () => {
  const { people } = read('Email, Notes\npat@example.com, "Said, ""maybe"", twice"');
  expect(people).toMatchObject([{ notes: 'Said, "maybe", twice' }]);
});

test("two lists side by side are pointed out, and a name in two parts is not", () => {
  const { problems } = read("Name,Phone,Name,Phone\nPat,7125550101,Lee,7125550102");
  expect(problems).toEqual([problem(1, "file", /Two columns are called “Name”/)]);
  expect(read("Name (first),Name (last),Phone\nPat,Smith,7125550101").problems).toEqual([]);
});

test("a failed formula is nobody's name", () => {
  expect(read("Name,Email\n#REF!,pat@example.com")).toMatchObject({
    people: [{ name: PAT.email }],
    problems: [problem(2, "warning", /no name/)],
  });
});

test.for([
  ["Phone", "7.12555E+09", /scientific notation/],
  ["Phone", "555-0134", /ten digits/],
  ["Zip", "5o010", /not a ZIP code/],
  ["E-mail", "pat smith@example.com", /not a whole e-mail/],
])("a bad %s, %s, moves to the notes and the person stays", ([header, value, message]) => {
  const { people, problems } = read(
    `SEP=,\nSign-up\n\nName,Address,${header}\nPat,"1 Oak St\nApt 2",${value}`,
  );
  expect(people).toMatchObject([
    { email: null, phone: null, zip: null, notes: expect.stringContaining(value) },
  ]);
  expect(problems).toEqual([problem(4, "warning", message)]);
});

test.for([
  "7.125550134E+09",
  "7125550134.0",
  "7,125,550,134",
  "7.125.550.134,00",
  "7 125 550 134",
  "７１２５５５０１３４",
  '=""7125550134""',
])("the phone number %s still has all its digits", (phone) =>
  expect(read(`Name,Phone\nPat,"${phone}"`).people[0].phone).toBe("7125550134"),
);

test("a mobile number wins over the columns before it", () => {
  const { people } = read(
    "Name,Home Phone,Mobile Phone\nPat,7125550101,7125550102\nLee,7125550103,",
  );
  expect(people.map(({ phone }) => phone)).toEqual(["7125550102", "7125550103"]);
});

test("a false opt-in means do not contact, and spouses who share an e-mail are two people", () => {
  const rows = [
    "Pat,a@example.com,false",
    "Lee,a@example.com,TRUE",
    "Jo,a@example.com,",
    "Al,a@example.com,eh",
  ];
  const { people, problems } = read(["first_name,email,email_opt_in", ...rows].join("\n"));
  expect(people.map(({ doNotContact }) => doNotContact)).toEqual([true, false, false, true]);
  expect(problems).toEqual([problem(5, "warning", /neither yes nor no/)]);
});

test("a row with too many cells is left out, and one with too few is pointed out", () => {
  const { people, problems } = read(
    "Name,Email,City\nChan, Lee,lee@example.com,Ames\nPat Smith,pat@example.com",
  );
  expect(people).toMatchObject([PAT]);
  expect(problems).toEqual([
    problem(2, "unusable", /4 cells .* has 3/),
    problem(3, "warning", /2 cells/),
  ]);
});

test("columns that were not recognised can be chosen", () => {
  const { table } = readPastedTable("Wer,Wo\nPat Smith,Oak Farm");
  expect(readPeople(table, ["name", "address"]).people).toMatchObject([
    { name: PAT.name, address: "Oak Farm" },
  ]);
});

function withDamagedByte(soundRows: number) {
  const start = Buffer.from(`Name,Phone\n${"José Muñoz,7125550101\n".repeat(soundRows)}Zo`);
  return Buffer.concat([start, Buffer.from("\xeb,7125550102", "latin1")]);
}

test("one damaged byte is pointed out, and leaves the other accents alone", () => {
  const { people, problems } = read(withDamagedByte(6));
  expect(people[0].name).toBe("José Muñoz");
  expect(problems).toEqual([problem(8, "warning", /look damaged/)]);
});

test("with too few accents to tell the encoding by, the garbled ones are pointed out", () => {
  expect(read(withDamagedByte(1)).problems).toEqual([problem(2, "warning", /look damaged/)]);
});

test.for(["GARCÍA", "ÁLVAREZ", "MÜLLER", "BJÖRK", "SØREN", "ÅSA", "MUÑOZ", "Ólafur", "Zoë"])(
  "%s is pointed out when a file in two encodings garbles it",
  (name) => {
    const mixed = [
      Buffer.from(`Name,Phone\nA ${name},7125550101\n`),
      Buffer.from("Ren\xe9e,7125550102", "latin1"),
    ];
    expect(read(Buffer.concat(mixed)).problems).toEqual([problem(2, "warning", /look damaged/)]);
  },
);

test("a vCard folded in the middle of a letter, and then cut short, still gives its person", () => {
  const card = Buffer.from("BEGIN:VCARD\r\nFN:Jos\xc3\r\n \xa9\r\nTEL:7125550101", "latin1");
  expect(read(card)).toMatchObject({
    people: [{ name: "José" }],
    problems: [problem(1, "warning", /cut short/)],
  });
});

test("sheets that were not read are named", () => {
  const list = (person) => [["Name", "Email"], Object.values(person)];
  const { people, problems } = read(
    workbook({ Totals: [["Signs", "4"]], Hidden: list(LEE), Fair: list(PAT) }),
  );
  expect(people).toMatchObject([PAT]);
  expect(problems).toMatchObject([
    problem(1, "file", /“Totals”/),
    problem(2, "file", /“Hidden”.*hidden/),
  ]);
});

test("a formula with no saved result is pointed out", () => {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = `<row>${text("Name")}${text("Phone")}</row><row>${text("Al &#128512;")}<c><f>Z9</f></c></row>`;
  expect(read(workbook({ Fair: rows })).problems).toEqual([
    problem(2, "unusable", /Al 😀.*formula/),
  ]);
});

test.for([
  ["nothing", "", /empty/],
  ["only a header", "Name,Email\n", /only a header/],
  ["no known column", "Item,Price\nSigns,4", /No column .* “Item”, “Price”/],
  ["only names", "Name\nPat", /No column of e-mails/],
  ["a binary .xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", /\.xls\)/],
  ["a PDF", "%PDF-1.7\npat@example.com", /PDF/],
  ["a web page", "<html><td>pat@example.com</td>", /web page/],
  ["another ZIP file", zipSync({ "a.csv": new Uint8Array(1) }), /ZIP archive/],
  ["half a workbook", workbook({ Fair: [["Name"]] }).subarray(0, 300), /damaged/],
])("a file of %s is refused with its cause", ([, content, cause]) => {
  expect(read(Buffer.from(content, "latin1")).cause).toMatch(cause);
});
