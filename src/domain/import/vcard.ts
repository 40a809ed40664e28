import { checkRow } from "./limits.ts";
import type { Row, Table } from "./table.ts";
import { componentsOf, type Property, propertiesOf, unescapeValue } from "./vcard-lines.ts";

const HEADERS = [
  "Name",
  "First name",
  "Last name",
  "Suffix",
  "E-mail",
  "Phone",
  "Address",
  "City",
  "State",
  "ZIP code",
  "Notes",
];
const WANTED = ["N", "FN", "NICKNAME", "ORG", "EMAIL", "TEL", "ADR", "NOTE", "X-ABLABEL"];

export function isVcard(text: string): boolean {
  return /^BEGIN:VCARD/i.test(text.trimStart());
}

function preference({ parameters }: Property, best: RegExp): number {
  return Number(best.test(parameters)) * 2 + Number(/PREF(?!=[2-9])/.test(parameters));
}

const isFax = ({ name, parameters }: Property) =>
  name === "TEL" && /FAX|PAGER/.test(parameters) && !/VOICE|CELL/.test(parameters);

/** An iPhone gives a label of the owner's choosing as a property of its own. */
function withLabels(card: Property[]): Property[] {
  const labels = new Map(
    card.filter(({ name }) => name === "X-ABLABEL").map(({ group, value }) => [group, value]),
  );
  return card.map((property) => {
    const label = property.group && labels.get(property.group)?.slice(0, 60).toUpperCase();
    return label ? { ...property, parameters: `${property.parameters};${label}` } : property;
  });
}

function toCells(card: Property[]): string[] {
  const all = (wanted: string, best = /PREF/) =>
    card
      .filter((each) => each.name === wanted && !isFax(each))
      .sort((a, b) => preference(b, best) - preference(a, best))
      .map(({ value }) => value);
  const lines = (values: string[]) => values.map(unescapeValue).join("\n");

  const [last = "", first = "", , , suffix = ""] = componentsOf(all("N")[0]);
  const standIn = first || last ? "" : componentsOf(all("NICKNAME")[0] ?? all("ORG")[0])[0];
  // The home says which precinct someone votes in.
  const [box, unit, street, city = "", state = "", zip = ""] = componentsOf(all("ADR", /HOME/)[0]);
  return [
    lines(all("FN").slice(0, 1)) || (standIn ?? ""),
    first,
    last,
    suffix,
    lines(all("EMAIL")),
    lines(all("TEL", /CELL|IPHONE|MOBILE/)),
    [street, unit, box].filter(Boolean).join("\n"),
    city,
    state,
    zip,
    lines(all("NOTE")),
  ];
}

/** One row for each card, in versions 2.1, 3.0 and 4.0. */
export function readVcards(text: string): Table {
  const rows: Row[] = [];
  let card: Property[] | null = null;
  function finish(flaw?: Row["flaw"]) {
    if (card) rows.push({ row: rows.length + 1, cells: toCells(withLabels(card)), flaw });
    checkRow(rows.length, rows.length);
    card = null;
  }
  const unfinished = { message: "The card has no end, so it may be cut short.", isFatal: false };

  for (const property of propertiesOf(text)) {
    if (property.name === "BEGIN") finish(unfinished);
    if (property.name === "END") finish();
    // A card that lost its first line is still somebody.
    else if (property.name === "BEGIN" || WANTED.includes(property.name)) {
      card ??= [];
      if (!/^[;\s]*$/.test(property.value)) card.push(property);
    }
  }
  finish(unfinished);
  return { headers: HEADERS, rows, unit: "card", problems: [] };
}
