import { type DoorAddress, doorLine } from "#domain/doors/door.ts";
import { isBlank } from "#domain/formats/text.ts";
import { readDoor } from "#domain/import/door-address.ts";
import { type Name, readName } from "#domain/import/name-parts.ts";
import { oneLine } from "#domain/import/names.ts";
import { GARBLED } from "#domain/import/person.ts";
import { readPhone } from "#domain/import/reach.ts";
import type { ListField } from "./list-columns.ts";
import { type Party, readParty } from "./party.ts";
import type { VoterFacts } from "./voter-facts.ts";
import { BAD_ID, readVoterId } from "./voter-id.ts";

/** All that is ever sent of a row. */
export type ListedVoter = Name &
  DoorAddress &
  VoterFacts & {
    line: number;
    regn_num: string | null;
    van_id: string | null;
    phone: string | null;
    party: Party | null;
    county: string;
    precinct: string;
    longitude?: number;
    latitude?: number;
  };

/** A row's text for a field, or "". */
export type Cell = (field: ListField) => string;

type Warn = (cause: string) => void;

const LONGEST: Array<[keyof ListedVoter, string, number]> = [
  ["first_name", "first name", 100],
  ["middle_name", "middle name", 100],
  ["last_name", "last name", 100],
  ["name_suffix", "name suffix", 30],
  ["house_number", "house number", 30],
  ["street", "street", 120],
  ["unit", "unit", 30],
  ["city", "town", 100],
  ["phone", "phone number", 40],
  ["county", "county", 100],
  ["precinct", "precinct", 100],
];

const OFF_THE_ROLLS = /^(?:cancel|removed|purged|deceased|dropped)/i;

const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");

/** Every state is north of the equator and west of Greenwich, so a swap or a lost sign shows. */
function readPosition(cell: Cell, warn: Warn): Pick<ListedVoter, "longitude" | "latitude"> {
  const degrees = (text: string) =>
    Number(text.normalize("NFKC").replace(",", ".").replace("−", "-"));
  const [longitude, latitude] = [degrees(cell("longitude")), degrees(cell("latitude"))];
  if (longitude === 0 && latitude === 0) return {};
  if (longitude < 0 && longitude >= -180 && latitude > 0 && latitude <= 90) {
    return { longitude, latitude };
  }
  warn("The coordinates are swapped, or are not degrees in the United States, and were left out.");
  return {};
}

/** The voter, or why there is none. No cause quotes the row, whose cells may have slipped. */
export function readVoter(cell: Cell, row: number, town: string, warn: Warn): ListedVoter | string {
  const [regn_num, van_id] = [readVoterId(cell("regn_num")), readVoterId(cell("van_id"))];
  if ((cell("regn_num") && !regn_num) || (cell("van_id") && !van_id)) return BAD_ID;
  if (OFF_THE_ROLLS.test(cell("status"))) return "The registration is no longer in force.";
  const name = readName(cell);
  if (isBlank(name.first_name + name.last_name)) return "There is no name.";
  const door = readDoor(cell, oneLine(town), warn);
  if (typeof door === "string") return door;

  const phone = readPhone(cell("phone"));
  if (cell("phone") && !phone) warn("The phone number does not have ten digits, and was left out.");
  if (GARBLED.test(`${name.first_name} ${name.last_name} ${door.street}`)) {
    warn("Some letters are damaged. Save the file as UTF-8.");
  }
  const voter: ListedVoter = {
    line: row,
    regn_num,
    van_id,
    ...name,
    ...door,
    phone,
    party: readParty(cell("party")),
    county: cell("county"),
    precinct: cell("precinct"),
    ...readPosition(cell, warn),
  };
  const [, what, most] = LONGEST.find(([key, , most]) => String(voter[key]).length > most) ?? [];
  return what ? `The ${what} is longer than ${most} characters.` : voter;
}

export function nameOf({ first_name, middle_name, last_name, name_suffix }: Name): string {
  return joined(first_name, middle_name, last_name, name_suffix);
}

export function addressOf(door: DoorAddress): string {
  return `${doorLine(door)}, ${joined(door.city, door.zip_code)}`;
}
