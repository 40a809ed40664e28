import type { DateCells } from "./date-cells.ts";
import { checkColumns, checkRow, MAX_BYTES, UNPACKS_TOO_LARGE } from "./limits.ts";
import { hasText, type Row, Unreadable } from "./table.ts";
import { damagedWorkbook } from "./unpack.ts";
import { type Attribute, walkXml } from "./xml.ts";

/** What a workbook's sheets have used so far. One shared string may fill any number of cells. */
export type Spent = { rows: number; characters: number };

/** What the sheets of a workbook share. */
type Shared = { strings: string[]; dates: DateCells };

type Cell = { type: string; style: number; text: string; isFormula: boolean };

/** Calls `done` at the end of each `container`, with the text of its runs but not of their phonetics. */
function walkTexts(
  xml: Uint8Array | undefined,
  container: "si" | "c",
  done: (text: string) => void,
  open?: (tag: string, attribute: Attribute) => void,
): void {
  let [text, isInText, isPhonetic] = ["", false, false];
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === container) text = "";
      if (tag === "rPh") isPhonetic = true;
      isInText = !isPhonetic && (tag === "t" || tag === "v");
      open?.(tag, attribute);
    },
    text(more) {
      if (isInText) text += more;
    },
    close(tag) {
      isInText = false;
      if (tag === "rPh") isPhonetic = false;
      if (tag !== container) return;
      const character = (_: string, code: string) => String.fromCharCode(Number(`0x${code}`));
      done(text.replace(/_x([\da-fA-F]{4})_/g, character).replace(/\r\n?/g, "\n"));
    },
  });
}

export function readSharedStrings(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  if (xml) walkTexts(xml, "si", (text) => strings.push(text));
  return strings;
}

function shownText({ type, style, text }: Cell, { strings, dates }: Shared): string {
  if (text === "" || type === "e") return "";
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  if (type === "n") {
    const number = Number(text);
    return Number.isFinite(number) ? (dates(style, number) ?? String(number)) : text;
  }
  const shown = type === "s" ? strings[Number(text)] : text;
  if (shown === undefined) throw damagedWorkbook();
  return shown;
}

function flawOf({ type, text, isFormula }: Cell): string | null {
  if (type === "e") return `A cell holds the error ${text.slice(0, 20)}.`;
  if (!isFormula || text !== "" || type === "str") return null;
  return "A formula was saved without its result. Open the workbook and save it again.";
}

/** 1 for "A7", 27 for "AA7". */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,8}/.exec(reference ?? "")?.[0];
  return letters
    ? [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0)
    : undefined;
}

/** The rows that hold anything. A formula counts as the result that was saved with it. */
export function readWorksheet(xml: Uint8Array | undefined, shared: Shared, spent: Spent): Row[] {
  const rows: Row[] = [];
  let row: Row = { row: 0, cells: [] };
  let cell: Cell = { type: "n", style: 0, text: "", isFormula: false };
  let column = 0;

  function open(tag: string, attribute: Attribute) {
    if (tag === "row") {
      row = { row: Number(attribute("r")) || row.row + 1, cells: [] };
      column = 0;
    } else if (tag === "c") {
      column = columnOf(attribute("r")) ?? column + 1;
      cell = {
        type: attribute("t") ?? "n",
        style: Number(attribute("s") ?? 0),
        text: "",
        isFormula: false,
      };
    } else if (tag === "f") cell.isFormula = true;
  }

  function done(text: string) {
    cell.text = text;
    const [shown, flaw] = [shownText(cell, shared), flawOf(cell)];
    spent.characters += shown.length;
    if (spent.characters > MAX_BYTES) throw new Unreadable(UNPACKS_TOO_LARGE);
    if (!hasText(shown) && !flaw) return;

    checkColumns(column);
    if (rows.at(-1) !== row) {
      checkRow(++spent.rows, row.row);
      rows.push(row);
    }
    if (flaw) row.flaw = { message: flaw, isFatal: false };
    while (row.cells.length < column) row.cells.push("");
    row.cells[column - 1] = shown;
  }

  walkTexts(xml, "c", done, open);
  return rows;
}
