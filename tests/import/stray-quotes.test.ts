import { expect, test } from "vitest";
import { readFirstRows } from "#domain/voters/list-file.ts";
import { read } from "../support/contact-files.ts";

const HEADER = "First,Last,Address";

test.for([
  ["is never closed", ['"Al,Ott,1 Elm St', "Bo,Ott,2 Elm St", "Cy,Ott,3 Elm St"]],
  ["closes in another column", ['"Al,Ott,1 Elm St', "Bo,Ott,2 Elm St", 'Cy,Ott",3 Elm St']],
  ["closes in its own column", ['Al,"Ott,1 Elm St', "Bo,Ott,2 Elm St", 'Cy,Ott",3 Elm St']],
  ["closes in the last column", ['Al,Ott,"1 Elm St', "Bo,Ott,2 Elm St", 'Cy,Ott,3 Elm St"']],
  ["meets a quoted cell", ['"Al,Ott,1 Elm St', '"Bo",Ott,2 Elm St', "Cy,Ott,3 Elm St"]],
])("a quotation mark that %s costs only its own line, in both imports", async ([, lines]) => {
  const text = [HEADER, ...lines].join("\n");
  expect(read(text)).toMatchObject({
    people: [{ name: "Bo Ott" }, { name: "Cy Ott", address: "3 Elm St" }],
    problems: [{ row: 2, kind: "unusable", message: expect.stringMatching(/quotation mark/) }],
  });
  const rows = await readFirstRows(new File([text], "list.csv"));
  expect(rows.map(({ row, flaw }) => (flaw ? -row : row))).toEqual([1, -2, 3, 4]);
});

test("a cell of several lines stays one cell, commas and all", () => {
  const text = `${HEADER}\nAl,Ott,"1 Elm St\nBoone, IA, 50036"\nBo,Ott,2 Elm St`;
  expect(read(text)).toMatchObject({
    people: [{ address: "1 Elm St, Boone, IA, 50036" }, { name: "Bo Ott" }],
    problems: [],
  });
});

test("a stray comma that empty cells hide is pointed out", () => {
  const { problems } = read(
    "Name,Phone,City,Notes\nAl,7125550101,,\nBo,7125550102,Ames, IA,\nCy,7125550103,,",
  );
  expect(problems).toMatchObject([{ row: 3, message: expect.stringMatching(/5 cells/) }]);
});
