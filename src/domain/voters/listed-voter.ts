import { type DoorAddress, doorLine } from "#domain/doors/door.ts";
import { isBlank } from "#domain/formats/text.ts";
import { readDoor } from "#domain/import/door-address.ts";
import { type Name, readName } from "#domain/import/name-parts.ts";
import { GARBLED } from "#domain/import/person.ts";
import type { ListField } from "./list-columns.ts";
import type { Party } from "./party.ts";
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
  ["county", "county", 100],
  ["precinct", "precinct", 100],
];

const NO_DOOR: DoorAddress = { house_number: "", street: "", unit: "", city: "", zip_code: "" };

const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");

const idIn = (text: string) => (text ? readVoterId(text) : null);

/** Every state is north of the equator and west of Greenwich, so a swap or a lost sign shows. */
function readPosition(cell: Cell, warn: Warn): Pick<ListedVoter, "longitude" | "latitude"> {
  if (!cell("longitude") && !cell("latitude")) return {};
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

/**
 * Who a row is and where they live, or why it gives nobody. No cause quotes the row, whose cells may
 * have slipped. An id is enough for a cancelled registration.
 */
export function readVoter(
  cell: Cell,
  { line, town, isCancelled }: { line: number; town: string; isCancelled: boolean },
  warn: Warn,
): ListedVoter | string {
  const [regn_num, van_id] = [idIn(cell("regn_num")), idIn(cell("van_id"))];
  if ((cell("regn_num") && !regn_num) || (cell("van_id") && !van_id)) return BAD_ID;
  const isIdEnough = isCancelled && (regn_num ?? van_id) !== null;
  const name = readName(cell);
  if (!isIdEnough && isBlank(name.first_name + name.last_name)) return "There is no name.";
  const written = readDoor(cell, town, warn);
  if (typeof written === "string" && !isIdEnough) return written;
  const door = typeof written === "string" ? NO_DOOR : written;

  if (GARBLED.test(`${name.first_name} ${name.last_name} ${door.street}`)) {
    warn("Some letters are damaged. Save the file as UTF-8.");
  }
  const voter: ListedVoter = {
    line,
    regn_num,
    van_id,
    first_name: name.first_name,
    middle_name: name.middle_name,
    last_name: name.last_name,
    name_suffix: name.name_suffix,
    house_number: door.house_number,
    street: door.street,
    unit: door.unit,
    city: door.city,
    zip_code: door.zip_code,
    phone: null,
    party: null,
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
  return door.street ? `${doorLine(door)}, ${joined(door.city, door.zip_code)}` : "No address";
}
