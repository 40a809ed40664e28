import { idKindCalled } from "#domain/voters/voter-id.ts";
import { fieldCalled, headerKey, isAddressField } from "./column-names.ts";
import { detectColumns, mappingProblem } from "./columns.ts";
import { readDateCells } from "./date-cells.ts";
import { toTable } from "./header.ts";
import { checkColumns } from "./limits.ts";
import { type Problem, type Table, Unreadable } from "./table.ts";
import { unpack } from "./unpack.ts";
import { readSharedStrings, readWorksheet } from "./worksheet.ts";
import { walkXml } from "./xml.ts";

type Sheet = { name: string; isHidden: boolean; table: Table };

const MAX_SHEETS = 100;

function countsFrom1904(workbook: Uint8Array | undefined): boolean {
  let said: string | undefined;
  walkXml(workbook, {
    open(tag, attribute) {
      if (tag === "workbookPr") said ??= attribute("date1904");
    },
  });
  return said === "1" || said === "true";
}

function readSheets(parts: Map<string, Uint8Array>): Sheet[] {
  const paths = new Map<string | undefined, string>();
  let stringsPath = "xl/sharedstrings.xml";
  let stylesPath = "xl/styles.xml";
  walkXml(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_, attribute) {
      const target = attribute("Target")?.toLowerCase() ?? "";
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      paths.set(attribute("Id"), path);
      if (attribute("Type")?.endsWith("/sharedStrings")) stringsPath = path;
      if (attribute("Type")?.endsWith("/styles")) stylesPath = path;
    },
  });

  const strings = readSharedStrings(parts.get(stringsPath));
  const dates = readDateCells(parts.get(stylesPath), countsFrom1904(parts.get("xl/workbook.xml")));
  const spent = { rows: 0, characters: 0 };
  const sheets: Sheet[] = [];
  walkXml(parts.get("xl/workbook.xml"), {
    open(tag, attribute) {
      if (tag !== "sheet") return;
      if (sheets.length === MAX_SHEETS) {
        throw new Unreadable(`The workbook has more than the limit of ${MAX_SHEETS} sheets.`);
      }
      const path = paths.get(attribute("id")) ?? "";
      const table = toTable(readWorksheet(parts.get(path), { strings, dates }, spent), "workbook");
      // No part is read twice, however many sheets claim it.
      parts.delete(path);
      const isHidden = (attribute("state") ?? "visible") !== "visible";
      sheets.push({ name: attribute("name")?.slice(0, 60) ?? "", isHidden, table });
    },
  });
  return sheets.filter(({ table }) => table.rows.length > 0);
}

/** Columns of one name become one column. So do the parts of an address, whatever their names. */
function merge(sheets: Sheet[]): Table {
  const merged: Table = { headers: [], rows: [], unit: "row", problems: [] };
  const keys: string[] = [];
  for (const { name: sheet, table } of sheets) {
    const taken = new Set<number>();
    const columns = detectColumns(table).map((field, at) => {
      const header = table.headers[at] ?? "";
      const key = isAddressField(field) ? `${field}` : `${field} ${headerKey(header)}`;
      let column = keys.findIndex((each, index) => each === key && !taken.has(index));
      if (column < 0) {
        column = keys.push(key) - 1;
        checkColumns(merged.headers.push(header));
      }
      taken.add(column);
      return column;
    });
    for (const row of table.rows) {
      const cells = merged.headers.map(() => "");
      for (const [at, column] of columns.entries()) cells[column] = row.cells[at] ?? "";
      merged.rows.push({ ...row, sheet, cells });
    }
    merged.problems.push(...table.problems.map((problem) => ({ ...problem, sheet })));
  }
  return merged;
}

function skipped({ name, isHidden, table }: Sheet): Problem {
  const why = isHidden ? "it is hidden" : "no header for contacts was recognised in it";
  const message = `The sheet “${name}” was not read: ${why}.`;
  return { row: table.rows[0]?.row ?? 1, sheet: name, message, kind: "file" };
}

/** Every visible sheet with a header for contacts, or else for ids. Failing that, the likeliest one. */
export function readWorkbook(bytes: Uint8Array): Table {
  const parts = unpack(bytes);
  if (!parts.has("xl/workbook.xml")) {
    throw new Unreadable(
      "This is a ZIP archive, or a document from Word, Numbers or OpenDocument, and not an .xlsx " +
        "workbook. Unpack it, or save it as .xlsx or CSV.",
    );
  }
  const sheets = readSheets(parts);
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const usable = visible.filter(({ table }) => !mappingProblem(table, detectColumns(table)));
  const named = usable.filter(({ table }) => table.headers.some(fieldCalled));
  const ofIds = visible.filter(({ table }) => table.headers.some(idKindCalled));
  const likeliest = [...usable, ...visible, ...sheets].slice(0, 1);
  const chosen = [named, ofIds].find((some) => some.length > 0) ?? likeliest;

  const table = chosen.length === 1 && chosen[0] ? chosen[0].table : merge(chosen);
  table.problems.push(...sheets.filter((sheet) => !chosen.includes(sheet)).map(skipped));
  return table;
}
