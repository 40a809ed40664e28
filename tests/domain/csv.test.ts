import { expect, test } from "vitest";
import { toCsv } from "#domain/formats/csv.ts";

const cell = (text) => toCsv([[text]]).slice(1, -2);

test("a file starts with the mark, and ends each row as Excel does", () => {
  expect(
    toCsv([
      ["José", null],
      ["b", "c"],
    ]),
  ).toBe("\ufeffJosé,\r\nb,c\r\n");
});

test.for(["=1+1", "+1 712 555 0134", "-2", "@SUM(A1)", "  =1", "＝1"])(
  "%j cannot become a formula",
  (text) => expect(cell(text)).toBe(`'${text}`),
);

test("a comma, a semicolon, a quote or a line break stays inside its cell", () => {
  expect(['Lee, "Pat"', "a;=1", "one\n=two", "\t=1"].map(cell)).toEqual([
    '"Lee, ""Pat"""',
    '"a;=1"',
    '"one\n=two"',
    `"'\t=1"`,
  ]);
});
