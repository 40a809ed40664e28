// The columns that staff keep. A number is stored plainly, so that a list can ask for a range of them.

import { cellText } from "#domain/import/people.ts";
import type { Row, Table } from "#domain/import/table.ts";
import { columnLabel } from "#domain/voters/column-uses.ts";
import { type Choices, filledCells } from "./choices.ts";

type Warn = (note: string) => void;

const LONGEST_HEADER = 80;
const LONGEST_CELL = 500;

const WITH_POINT = /^-?(?:\$ ?)?(?:\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.\d+)?$/;
const WITH_COMMA = /^-?(?:\$ ?)?(?:\d+|\d{1,3}(?:[. ]\d{3})+)(?:,\d+)?$/;
const WITH_EXPONENT = /^-?\d(?:\.\d+)?e[+-]0?\d$/i;

/** "1.234" is a thousand only in a column where other numbers show that the comma is the decimal mark. */
function hasDecimalCommas(cells: string[]): boolean {
  const texts = cells.map((cell) => cell.normalize("NFKC"));
  return (
    texts.every((text) => WITH_COMMA.test(text)) && !texts.every((text) => WITH_POINT.test(text))
  );
}

function keptText(cell: string, header: string, hasCommas: boolean, warn: Warn): string {
  const text = cell.normalize("NFKC");
  if (hasCommas) {
    const number = text.replace(/[$. ]/g, "").replace(",", ".");
    if (/[.,]/.test(text)) warn(`“${cell}” under “${header}” was read as ${number}.`);
    return number;
  }
  if (WITH_POINT.test(text)) return text.replace(/[$, ]/g, "");
  if (WITH_EXPONENT.test(text)) return String(Number(text));

  const letters = [...cell];
  if (letters.length > LONGEST_CELL) warn(`“${header}” was cut to ${LONGEST_CELL} characters.`);
  return letters.slice(0, LONGEST_CELL).join("");
}

/** Gives a row's filled cells by header. Of two columns with one name, the second says which it is. */
export function keptReader(table: Table, { uses }: Choices) {
  const names = table.headers.map((header, at) =>
    uses[at] === "keep" ? [...header].slice(0, LONGEST_HEADER).join("") : "",
  );
  const columns = names.flatMap((name, at) => {
    if (!name) return [];
    const header = columnLabel(names, at);
    return { at, header, hasCommas: hasDecimalCommas(filledCells(table, at)) };
  });
  return (row: Row, warn: Warn): Record<string, string> =>
    Object.fromEntries(
      columns.flatMap(({ at, header, hasCommas }) => {
        const cell = cellText(row.cells[at] ?? "");
        return cell ? [[header, keptText(cell, header, hasCommas, warn)]] : [];
      }),
    );
}
