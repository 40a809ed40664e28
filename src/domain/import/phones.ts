import { unpaste } from "#domain/contacts/contact-form.ts";
import { phoneKey } from "#domain/formats/phone.ts";
import type { VoterPhone } from "#domain/voters/voter-facts.ts";
import { phoneKindCalled } from "./column-names.ts";
import { readPhone } from "./reach.ts";

/** A cell, with the kind that its header or its label gives. */
export type PhoneCell = { text: string; kind: VoterPhone["kind"] | "fax" };

export type PhonesReading = {
  /** Each number once, a mobile first, and otherwise in the order of the cells. Never a fax. */
  phones: VoterPhone[];
  /** What was written and is no number. */
  bad: string[];
  faxes: string[];
};

/** "515/555-0101" is one number, and so is "7,125,550,134". */
function numbersIn(text: string): string[] {
  if (readPhone(text)) return [text];
  const parts = text.split(/[,;|]|(?<=\d{4}\D{0,10})\/| or | and /, 10).map((part) => part.trim());
  return parts.some(readPhone) ? parts.filter(Boolean) : [text];
}

export function readPhones(cells: PhoneCell[]): PhonesReading {
  const reading: PhonesReading = { phones: [], bad: [], faxes: [] };
  for (const cell of cells) {
    // As a long list writes nearly all of them.
    if (cell.kind !== "fax" && /^\d{10}$/.test(cell.text)) {
      addPhone(reading.phones, { number: cell.text, kind: cell.kind });
      continue;
    }
    // Google joins several values with " ::: ".
    const written = cell.text
      .split(/:::|\n/)
      .map(unpaste)
      .filter(Boolean)
      .flatMap(numbersIn);
    for (const text of written) {
      const said = /[a-z]/i.test(text) ? phoneKindCalled(text) : "unknown";
      const kind = said === "unknown" ? cell.kind : said;
      const number = readPhone(text);
      if (kind === "fax") reading.faxes.push(text);
      else if (!number) reading.bad.push(text);
      else addPhone(reading.phones, { number, kind });
    }
  }
  reading.phones.sort(
    (one, other) => Number(other.kind === "mobile") - Number(one.kind === "mobile"),
  );
  return reading;
}

/** VAN gives one number as the preferred phone and again as the cell. */
function addPhone(phones: VoterPhone[], phone: VoterPhone): void {
  const same = phones.find(({ number }) => phoneKey(number) === phoneKey(phone.number));
  if (!same) phones.push(phone);
  else if (same.kind === "unknown" || phone.kind === "mobile") same.kind = phone.kind;
}
