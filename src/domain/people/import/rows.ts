// Reads a table of people into the rows that supabase/schemas/import/people-rows.sql takes.

import type { Field } from "#domain/import/column-names.ts";
import { wholeAddress } from "#domain/import/contact-address.ts";
import { splitAddress } from "#domain/import/one-line-address.ts";
import { cellReader, cellText } from "#domain/import/people.ts";
import { type Cells, readDetails } from "#domain/import/person.ts";
import { readPhones } from "#domain/import/phones.ts";
import { readEmail } from "#domain/import/reach.ts";
import type { Place, Row, Table } from "#domain/import/table.ts";
import { type Channel, readWishes } from "#domain/import/wishes.ts";
import { BAD_ID, type IdKind, readVoterId } from "#domain/voters/voter-id.ts";
import type { Choices, Use } from "./choices.ts";
import { keptReader } from "./kept-columns.ts";
import { readSupport } from "./support-scale.ts";

type Identity = "name" | "email" | "phone" | "address" | "city" | "zip_code" | IdKind;

export type ImportedPerson = Record<Identity, string | null> & {
  /** Every address and number of a row that refuses something, since the refusal covers them all. */
  other_addresses: string[];
  extras: Record<string, string>;
  support: number | null;
  refused: Channel[];
  is_deceased: boolean;
  agrees: boolean;
};

/** `person` is null where the row gives nobody, and the first of `notes` then says why. */
export type ReadRow = Place & { person: ImportedPerson | null; notes: string[] };

type Warn = (note: string) => void;

/** Not calls: the household may keep the landline. */
const CLOSED_BY_DEATH: Channel[] = ["email", "text"];

function refusalsOf(cells: Cells): Pick<ImportedPerson, "refused" | "is_deceased"> {
  const { refused, isDeceased } = readWishes(cells);
  if (!isDeceased) return { refused, is_deceased: false };
  const own = readWishes((field) => (field === "deceased" ? [] : cells(field))).refused;
  return { refused: [...new Set([...own, ...CLOSED_BY_DEATH])], is_deceased: true };
}

function everyAddressIn(cells: Cells): string[] {
  const { phones } = readPhones(cells("phone").map((text) => ({ text, kind: "unknown" })));
  const emails = cells("email").flatMap((cell) => cell.split(/:::|[\n,;]/));
  return [
    ...phones.map(({ number }) => number),
    ...emails.flatMap((text) => readEmail(text) ?? []),
  ];
}

/** Only a plain yes is one. */
function saysYes(cell: string): boolean {
  const { refused } = readWishes((field) => (field === "mayContact" ? [cell] : []));
  return cell !== "" && refused.length === 0;
}

function isTraceable(person: ImportedPerson): boolean {
  const { name, email, phone, address, city, zip_code, regn_num, van_id } = person;
  return Boolean(regn_num || van_id || email || phone || (name && (address || city || zip_code)));
}

const NOBODY = "There is no voter id, e-mail or phone number, and no name with an address or town.";

function fieldOf(use: Use | null): Field | null {
  return use === "keep" || use === "support" || use === "regn_num" || use === "van_id" ? null : use;
}

/** One for each row of the table. */
export function readRows(table: Table, choices: Choices): ReadRow[] {
  const { uses, isScaleReversed, consent } = choices;
  const cellsOf = cellReader(table, uses.map(fieldOf));
  const keptIn = keptReader(table, choices);

  function readPersonIn(row: Row, warn: Warn): ImportedPerson | string {
    const cell = (column: number) => cellText(row.cells[column] ?? "");
    function read<Value>(use: Use, reader: (text: string) => Value | null, why: string) {
      const text = cell(uses.indexOf(use));
      const value = text ? reader(text) : null;
      if (text && value === null) warn(`“${text.slice(0, 40)}” was left out. ${why}`);
      return value;
    }

    const cells = cellsOf(row);
    const details = readDetails(cells);
    if (typeof details === "string") return details;
    for (const warning of details.warnings) warn(warning);
    const refusals = refusalsOf(cells);
    // Lists ask for a town or a ZIP code, which a file may give only within the address.
    const inLine = details.city || details.zip ? null : splitAddress(details.address ?? "");
    const person: ImportedPerson = {
      name: details.name,
      email: details.email,
      phone: details.phone,
      address: details.address && wholeAddress(details),
      city: details.city ?? (inLine?.city || null),
      zip_code: details.zip ?? (inLine?.zip_code || null),
      regn_num: read("regn_num", readVoterId, BAD_ID),
      van_id: read("van_id", readVoterId, BAD_ID),
      other_addresses: refusals.refused.length > 0 ? everyAddressIn(cells) : [],
      extras: keptIn(row, warn),
      support: read(
        "support",
        (text) => readSupport(text, isScaleReversed),
        "Support is 1 to 5, or words such as Strong Support and Undecided.",
      ),
      ...refusals,
      agrees: consent !== null && (consent.column === null || saysYes(cell(consent.column))),
    };
    return isTraceable(person) ? person : NOBODY;
  }

  return table.rows.map((row) => {
    const { cells: _, flaw, ...place } = row;
    const notes = flaw ? [flaw.message] : [];
    if (flaw?.isFatal) return { ...place, person: null, notes };
    const person = readPersonIn(row, (note) => notes.push(note));
    if (typeof person === "string") return { ...place, person: null, notes: [person, ...notes] };
    return { ...place, person, notes };
  });
}
