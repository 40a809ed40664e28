import fc from "fast-check";
import { expect, test } from "vitest";
import { chosenOf, previewImport } from "#domain/contacts/import-preview.ts";
import { detectColumns } from "#domain/import/columns.ts";
import { readFileTable } from "#domain/import/read-table.ts";

const HEADER = "Name,Email,Phone,Address,City,Do not contact";

function preview(rows, stored = [], remap = (mapping) => mapping) {
  const lines = rows.map((cells) => Array.from({ length: 6 }, (_, at) => cells[at] ?? "").join());
  const { table } = readFileTable(new TextEncoder().encode([HEADER, ...lines].join("\n")));
  return previewImport(table, remap(detectColumns(table)), stored);
}

const standings = ({ candidates }) => candidates.map(({ standing }) => standing);
const allKeys = ({ candidates }) => new Set(candidates.map(({ key }) => key));
const everyone = (shown) => chosenOf(shown, allKeys(shown));
const imported = (rows, held_as = "owner") =>
  everyone(preview(rows)).map((one) => ({ ...one, held_as }));

const PAT = ["Pat Lee", "lees@example.com", "712-555-0134"];

test("spouses who share an e-mail are two contacts, and the preview points it out", () => {
  const shown = preview([PAT, ["Sam Lee", "lees@example.com"]]);

  expect(standings(shown)).toEqual(["new", "new"]);
  expect(shown.candidates[1].remarks.join()).toContain("same e-mail as Pat Lee (row 2)");
});

test.for([
  ["spelled otherwise", ["PAT LEE", "Lees@Example.com", "+1 (712) 555 0134"], "known"],
  ["with fewer details", ["Pat Lee", "", "7125550134"], "known"],
  ["with another e-mail", ["Pat Lee", "pat@example.com", "7125550134"], "likely"],
  ["with an accent", ["Pát Lee", "lees@example.com"], "likely"],
  ["with no name", ["", "lees@example.com"], "likely"],
  ["with only a new kind of detail", ["Pat Lee", "", "", "12 Oak St"], "likely"],
  ["with every detail different", ["Pat Lee", "pat@example.com", "515-555-0100"], "new"],
])("a contact %s", ([, row, standing]) => {
  expect(standings(preview([row], imported([PAT])))).toEqual([standing]);
  expect(standings(preview([PAT, row]))).toEqual(["new", standing]);
});

test("someone else's contact, held as a captain, is not already there", () => {
  expect(standings(preview([PAT], imported([PAT], "manager")))).toEqual(["new"]);
});

test("a repeated row's “do not contact” is not lost with the row", () => {
  const shown = preview([PAT, [...PAT, "", "", "yes"]]);
  expect(everyone(shown)).toMatchObject([{ do_not_contact: true }]);
});

test("a stored contact whom the file refuses is offered for marking", () => {
  const stored = imported([PAT]).map((contact) => ({ ...contact, id: "pat" }));
  expect(preview([PAT], stored).refusing).toEqual([]);
  expect(preview([[...PAT, "", "", "yes"]], stored).refusing).toEqual(["pat"]);
});

test("an address is kept only with a street, and a row that the server would refuse is unusable", () => {
  const shown = preview([
    ["Ada Berg", "ada@example.com", "", "", "Ames"],
    ["Bo Dahl", "", "", "12 Oak St", "Ames"],
    ["Cy Eck", "cy@example.com", "", "", "x".repeat(101)],
    ["Di Foss"],
  ]);

  expect(everyone(shown).slice(0, 2)).toMatchObject([
    { address: null, city: "Ames" },
    { address: "12 Oak St, Ames" },
  ]);
  expect(everyone(shown).filter(({ city }) => city?.length > 100)).toEqual([]);
  expect(shown.candidates.length + shown.unusable.length).toBe(4);
  expect(shown.unusable.map(({ place }) => place)).toContain("row 5");
});

test("a tick stays with its person when a change of columns drops an earlier row", () => {
  const rows = [["Ada Berg", "", "712-555-0100"], PAT, ["Bo Dahl", "bo@example.com"]];
  const ticked = new Set([preview(rows).candidates[1].key]);
  const withoutPhones = preview(rows, [], (mapping) => mapping.with(2, null));

  expect(chosenOf(withoutPhones, ticked)).toMatchObject([
    { contact_name: "Pat Lee", contact_phone_number: null },
  ]);
});

test("a file that was imported, wholly or up to a cut, adds nobody twice when it is run again", () => {
  const row = fc.tuple(
    fc.constantFrom("Pat Lee", "pat lee", "Sam Lee", "Mom", "🌽", ""),
    fc.constantFrom("a@example.com", "b@example.com", ""),
    fc.constantFrom("712-555-0134", "+4512345678", ""),
    fc.constantFrom("12 Oak St", "9 Elm St"),
  );
  const runAgain = fc.property(fc.array(row, { minLength: 1 }), fc.nat(12), (rows, cut) => {
    const all = imported(rows);
    expect(everyone(preview(rows, all))).toEqual([]);
    expect(everyone(preview(rows, all.slice(0, cut)))).toEqual(everyone(preview(rows)).slice(cut));
  });
  fc.assert(runAgain, { seed: 5, numRuns: 200 });
});
