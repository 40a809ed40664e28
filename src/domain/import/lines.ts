import { unpaste } from "#domain/contacts/contact-form.ts";
import { checkRow } from "./limits.ts";
import { STARTS_AS_STREET } from "./reach.ts";
import type { Row, Table } from "./table.ts";

const WORD = /[^\s<>,;|"()[\]]+/g;
const PHONE =
  /(?<![\d+-])(?:\+[2-9][\d ().-]{6,20}\d|(?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4})(?: ?(?:x|ext\.?) ?\d{1,6})?(?!\d)/;
const ENCLOSED = /^(?:"(.*)"|'(.*)'|\(([^()]*)\))$/;
const EDGES = /^[\s,;:|<>)\]*•-]{1,20}|[\s,;:|<>([-]{1,20}$/g;
const LONGEST_ENTRY = 1000;

const bare = (word: string) => word.replace(/^mailto:|^'|'$/gi, "");

/** A To: line has many people. Each ends at the separator after their e-mail, or else with it. */
function* entriesOf(line: string): Generator<string> {
  let [start, end, last] = [0, 0, ""];
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (!word.includes("@") || word === "@") continue;
    const email = bare(word).toLowerCase();
    if (last && email !== last) {
      const cut = end + Math.max(line.slice(end, index).search(/[,;]/), 0);
      yield line.slice(start, cut);
      start = cut;
    }
    [end, last] = [index + word.length, email];
  }
  yield line.slice(start);
}

function toCells(entry: string): string[] {
  if (entry.length > LONGEST_ENTRY) return [entry];
  let email = "";
  const withoutEmail = unpaste(entry).replace(WORD, (word) => {
    if (!word.includes("@") || word === "@") return word;
    email = bare(word);
    return "\n";
  });
  const phone = PHONE.exec(withoutEmail)?.[0] ?? "";
  const pieces = withoutEmail
    .replace(PHONE, "\n")
    // A name ends where a number starts.
    .replace(/^([^\d\n]*[ ,])(?=\d)/, "$1\n")
    .split("\n")
    .map((piece) => piece.replace(EDGES, "").replace(ENCLOSED, "$1$2$3"))
    .filter((piece) => /[\p{Letter}\d]/u.test(piece));
  const address = pieces.find((piece) => STARTS_AS_STREET.test(piece)) ?? "";
  const [name = "", ...notes] = pieces.filter((piece) => piece !== address);
  return [name.replace(/\\(.)/g, "$1"), email, phone, address, notes.join("\n")];
}

const UNSURE = "The line has several e-mails and a phone number. Check whose the number is.";

/** Text with no columns: one person a line, or the To: line of an e-mail. */
export function readLines(text: string): Table {
  const rows: Row[] = [];
  let [row, at] = [0, 0];
  for (const { 0: line, index } of text.matchAll(/\S.*/g)) {
    for (; at <= index; at++) if (at === 0 || text[at - 1] === "\n") row++;
    const first = rows.length;
    for (const entry of entriesOf(line.replace(/^(?:(?:to|b?cc|from):|\d{1,4}[.)] )/i, ""))) {
      checkRow(rows.push({ row, cells: toCells(entry) }), row);
    }
    const added = rows.slice(first);
    for (const each of added.length > 1 ? added : []) {
      if (each.cells[2]) each.flaw = { message: UNSURE, isFatal: false };
    }
  }
  const headers = ["Name", "E-mail", "Phone", "Address", "Notes"];
  return { headers, rows, unit: "line", problems: [] };
}
