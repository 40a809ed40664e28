const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function toCell(value: string | null): string {
  const text = (value ?? "").replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsvLines(rows: Array<Array<string | null>>): string {
  return rows.map((row) => `${row.map(toCell).join(",")}\r\n`).join("");
}

/** With the mark and the line ends that Excel needs to read it as UTF-8. */
export function toCsv(rows: Array<Array<string | null>>): string {
  return BYTE_ORDER_MARK + toCsvLines(rows);
}
