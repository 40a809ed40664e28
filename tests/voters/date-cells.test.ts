import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readBallotFile } from "#domain/voters/ballot-file.ts";
import { workbook } from "../support/contact-files.ts";
import { readList } from "../support/read-list.ts";

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mm/dd/yyyy;@"/>
  <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs>${[0, 164, 16, 17, 18, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
const [DATE, DAY_AND_MONTH, MONTH_AND_YEAR, TIME, NUMBER] = [1, 2, 3, 4, 5];

/** One row, whose cells are text or a number with its style. */
function styled(cells: Record<string, string | number[]>, properties = "") {
  const cell = (value) =>
    typeof value === "string"
      ? `<c t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c s="${value[1]}"><v>${value[0]}</v></c>`;
  const rows = [Object.keys(cells), Object.values(cells)].map(
    (row) => `<row>${row.map(cell).join("")}</row>`,
  );
  const parts = unzipSync(workbook({ List: rows.join("") }));
  const book = strFromU8(parts["xl/workbook.xml"]).replace("<sheets>", `${properties}$&`);
  const added = { "xl/styles.xml": strToU8(STYLES), "xl/workbook.xml": strToU8(book) };
  return new File([zipSync({ ...parts, ...added })], "list.xlsx");
}

const AL = { NAME: "Al Ek", HOUSE_NUM: "18", STREET_NAME: "Yew St", ZIP: "50010" };

test.for([
  [{ HOUSE_NUM: [46307, DAY_AND_MONTH] }, { house_number: "10-12" }, 1],
  [{ HOUSE_NUM: [16772, MONTH_AND_YEAR] }, { house_number: "12-45" }, 1],
  [{ HOUSE_NUM: [46307, NUMBER] }, { house_number: "46307" }, 0],
  [{ HOUSE_SUFFIX: [46024, DAY_AND_MONTH] }, { house_number: "18 1/2" }, 0],
  [{ UNIT: [46085, DAY_AND_MONTH] }, { unit: "3-4" }, 1],
  [{ UNIT: [2 / 24, TIME] }, { unit: "2A" }, 0],
  [{ PRECINCT: [46085, DAY_AND_MONTH] }, { precinct: "" }, 1],
  [{ BIRTHDATE: [9500, DATE] }, { birth_year: 1926 }, 0],
  [{ GENERAL_ELECTION_DATE: [45601, DATE] }, { votes: { "2024-11-05": "U" } }, 0],
])("a workbook's %j is read as %j", async ([cells, voter, warnings]) => {
  const { voters, problems } = await readList(styled({ ...AL, ...cells }));
  expect(voters).toMatchObject([voter]);
  expect(problems).toHaveLength(warnings);
});

test("a workbook that counts from 1904 gives the same days", async () => {
  const cells = { REGN_NUM: "1", RECEIVED_DATE: [46315.6 - 1462, DATE] };
  const file = await readBallotFile(styled(cells, '<workbookPr date1904="1"/>'), "2026-10-30");
  expect(file.ballots).toMatchObject([{ ballot: { returned_on: "2026-10-20" } }]);
});
