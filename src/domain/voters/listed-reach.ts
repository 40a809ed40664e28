import { stateCalled } from "#domain/geo/us-states.ts";
import { labelColumnOf, phoneKindCalled, rankOf } from "#domain/import/column-names.ts";
import { splitAddress } from "#domain/import/one-line-address.ts";
import { type PhoneCell, readPhones } from "#domain/import/phones.ts";
import { loadedTowns } from "#domain/import/towns.ts";
import { readZip } from "#domain/import/zip-code.ts";
import { columnsFor } from "./column-uses.ts";
import type { Layout } from "./list-layout.ts";
import type { Cell, ListedVoter } from "./listed-voter.ts";
import { oncePerCell } from "./once-per-cell.ts";
import type { MailingAddress } from "./voter-facts.ts";

type Warn = (cause: string) => void;

type Reach = Partial<Pick<ListedVoter, "phone" | "phones" | "mailing_address">>;

type PhoneColumn = { at: number; kind: PhoneCell["kind"]; labelAt: number };

const MOST_PHONES = 10;
const LONGEST_MAIL_PART = 100;

const LOCAL_NUMBER = /^\d{3}[ .-]?\d{4}$/;
const STATE_AND_ZIP = /^(.*?)[ ,]+([a-z]{2})[ ,]+(\d{5}(?:-?\d{4})?)$/i;

/** An address whose end is not understood stays whole, which a label prints as well. */
function splitMailLine(line: string): MailingAddress {
  const [, rest = "", state = "", zip_code = ""] = STATE_AND_ZIP.exec(line) ?? [];
  const city =
    stateCalled(state) &&
    (/(?:,|\bbox \d+) ?([^,\d]+)$/i.exec(rest)?.[1] ??
      splitAddress(line, { towns: loadedTowns() }).city);
  if (!city || !rest.endsWith(city)) return { street: line, city: "", state: "", zip_code: "" };
  return { street: rest.slice(0, -city.length).replace(/[ ,]+$/, ""), city, state, zip_code };
}

function readMailingAddress(cell: Cell, warn: Warn): MailingAddress | null | undefined {
  const [street, city, state] = [cell("mail_street"), cell("mail_city"), cell("mail_state")];
  if (!street) return null;
  // Mail also goes abroad, so a postal code that is no ZIP code stays as it is.
  const zip_code = cell("mail_zip") && (readZip(cell("mail_zip"), state) ?? cell("mail_zip"));
  const address = city || zip_code ? { street, city, state, zip_code } : splitMailLine(street);
  if (Object.values(address).every((part) => part.length <= LONGEST_MAIL_PART)) return address;
  warn("The mailing address is too long, and was left out.");
  return undefined;
}

function phoneColumns({ uses, headers }: Layout): PhoneColumn[] {
  const labels = columnsFor(uses, "phone_kind");
  const phones = columnsFor(uses, "phone");
  return phones
    .map((at) => {
      const named = labelColumnOf(headers, at);
      const labelAt = labels.find((label) => label === named || phones.length === 1) ?? -1;
      return { at, kind: phoneKindCalled(headers[at] ?? ""), labelAt };
    })
    .sort((one, other) => rankOf(headers[one.at] ?? "") - rankOf(headers[other.at] ?? ""));
}

/** Reads a row's phones and its mailing address. */
export class ReachReader {
  readonly #phones: PhoneColumn[];
  readonly #hasMail: boolean;
  readonly #kindCalled = oncePerCell(phoneKindCalled);

  constructor(layout: Layout) {
    this.#phones = phoneColumns(layout);
    this.#hasMail = layout.uses.includes("mail_street");
  }

  read(cells: string[], cell: Cell, warn: Warn): Reach {
    const reach = this.#phonesIn(cells, cell("area_code"), warn);
    const mail = this.#hasMail ? readMailingAddress(cell, warn) : undefined;
    if (mail !== undefined) reach.mailing_address = mail;
    return reach;
  }

  #phonesIn(cells: string[], areaCode: string, warn: Warn): Reach {
    const written: PhoneCell[] = [];
    for (const { at, kind, labelAt } of this.#phones) {
      const text = cells[at]?.trim();
      if (!text) continue;
      const label = labelAt < 0 ? "unknown" : this.#kindCalled(cells[labelAt] ?? "");
      written.push({
        text: areaCode && LOCAL_NUMBER.test(text) ? `${areaCode} ${text}` : text,
        kind: label === "unknown" ? kind : label,
      });
    }
    if (written.length === 0) return {};

    const { phones, bad, faxes } = readPhones(written);
    if (bad.length > 0) warn("A phone number does not have ten digits, and was left out.");
    if (faxes.length > 0) warn("A fax number was left out.");
    if (phones.length > MOST_PHONES) warn(`Only the first ${MOST_PHONES} phone numbers were kept.`);
    return phones[0] ? { phone: phones[0].number, phones: phones.slice(0, MOST_PHONES) } : {};
  }
}
