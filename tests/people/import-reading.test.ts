import { expect, test } from "vitest";
import { choicesProblem, leftOutColumns } from "#domain/people/import/choices.ts";
import { describeScale, readSupport } from "#domain/people/import/support-scale.ts";
import { readText } from "../support/people-files.ts";

const peopleIn = (text, chosen) => readText(text, chosen).rows.map(({ person }) => person);

test.for([
  ["VANID\n7125550101\n0042", "van_id"],
  ["Our 2026 list\n\nREGN_NUM,Score\n7125550101,1\n0042,2", "regn_num"],
])("ids alone are read as ids, and never as phone numbers: %j", ([text, kind]) => {
  expect(peopleIn(text)).toMatchObject([
    { [kind]: "7125550101", name: null, phone: null },
    { [kind]: "0042" },
  ]);
});

test("each flag closes its own channel, for every number of the row", () => {
  const [caller, dead] = peopleIn(
    `Name,Cell,Home Phone,Do Not Call,Do Not Text,Deceased
Ann Lund,515-555-0101,515-555-0102,Y,N,
Bob Lund,,515-555-0102,,,yes`,
  );
  expect(caller).toMatchObject({ refused: ["call"], is_deceased: false });
  expect(caller.other_addresses).toEqual(["515-555-0101", "515-555-0102"]);
  expect(dead).toMatchObject({ refused: ["email", "text"], is_deceased: true });
});

test("every row gives someone or a cause", () => {
  const { rows } = readText(
    "Name,City,VANID,Support\nAnn Lund,Ames,,9\nCy Lund,,,\n,,7.1E+08,\nBo Lund,Ames,1,2,3",
  );
  expect(rows.map(({ row, person, notes }) => [row, person?.name, notes.join(" ")])).toEqual([
    [2, "Ann Lund", expect.stringContaining("“9” was left out. Support is 1 to 5")],
    [3, undefined, expect.stringContaining("There is no voter id")],
    [4, undefined, expect.stringContaining("“7.1E+08” was left out")],
    [5, undefined, expect.stringContaining("quotation marks")],
  ]);
});

test("only chosen columns are kept, amounts as numbers, and never a birth date", () => {
  const text = 'Email,Gift,Job,DOB,When\na@example.com,"$1,200.50",Nurse,1961,03/04/1961';
  const { table, choices, rows } = readText(text, { keep: ["Gift"] });
  expect(rows[0].person.extras).toEqual({ Gift: "1200.50" });
  expect(leftOutColumns(table, choices)).toEqual(["Job", "DOB", "When"]);
  for (const header of ["DOB", "When"]) {
    expect(choicesProblem(table, readText(text, { keep: [header] }).choices)).toContain("birth");
  }

  const sparse = `Email,When\n${"a@example.com,\n".repeat(100)}b@example.com,03/04/1961`;
  const late = readText(sparse, { keep: ["When"] });
  expect(choicesProblem(late.table, late.choices)).toContain("birth");
});

test.for([
  [
    ["1.25E+03", "３", "1 200.5", "1.234"],
    ["1250", "3", "1200.5", "1.234"],
  ],
  [
    ["1.250,50", "3.000", "25"],
    ["1250.50", "3000", "25"],
  ],
  [
    ["1,2", "call first", "007"],
    ["1,2", "call first", "007"],
  ],
])("a kept column of %j is stored as %j", ([cells, stored]) => {
  const text = ["Email;Gift", ...cells.map((cell) => `a@example.com;${cell}`)].join("\n");
  expect(peopleIn(text, { keep: ["Gift"] }).map(({ extras }) => extras.Gift)).toEqual(stored);
});

test("support is read from numbers in either direction, and words outrank them", () => {
  const cells = ["1", "2.0", "Undecided", "Lean Oppose", "5 - Strong Support", "Lean Rep", "15"];
  expect(cells.map((cell) => readSupport(cell, false))).toEqual([1, 2, 3, 4, 1, null, null]);
  expect(describeScale(["1", "5", "5"], true)).toEqual([
    "“5”: Strong support",
    "“1”: Strongly against",
  ]);
});

test("only a plain yes in the named column agrees", () => {
  const text = "Email,Box\na@example.com,yes\nb@example.com,no\nc@example.com,\nd@example.com,eh";
  const consent = { source: "Form", wording: "Yes", channels: ["email"], column: 1 };
  const agreeing = (chosen) => peopleIn(text, chosen).map(({ agrees }) => agrees);
  expect(agreeing({ consent })).toEqual([true, false, false, false]);
  expect(agreeing({})).toEqual([false, false, false, false]);
});
