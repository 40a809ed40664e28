import { characterCount, fold, isBlank } from "#domain/formats/text.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import type { AddressField } from "./column-names.ts";
import { oneLine, quoted, withoutStrayQuote } from "./names.ts";
import { COUNTRY } from "./one-line-address.ts";
import { STARTS_AS_STREET } from "./reach.ts";
import { readStreet, type StreetField } from "./street-line.ts";
import { readZip } from "./zip-code.ts";

export type ContactAddress = {
  /** The street, or the whole address where the file has it in one cell. */
  address: string | null;
  city: string | null;
  state: string | null;
  zip: string | null;
};

/** As a contact keeps it: "12 Oak St, Ames, IA 50010". */
export function wholeAddress({ address, city, state, zip }: ContactAddress): string | null {
  return [address, city, [state, zip].filter(Boolean).join(" ")].filter(Boolean).join(", ") || null;
}

const STREET_FIELDS: Record<StreetField, AddressField> = {
  address: "address",
  house_number: "houseNumber",
  house_suffix: "houseSuffix",
  pre_direction: "preDirection",
  street: "streetName",
  street_type: "streetType",
  post_direction: "postDirection",
  unit_type: "unitType",
  unit: "unit",
};

const LONGEST = 300;

/** Google joins several values with " ::: ". */
function lineOf(cell: string): string {
  const lines = (cell.split(":::")[0] ?? "")
    .split("\n")
    .map((line) => oneLine(line).replace(/ ?,$/, ""));
  return [...new Set(lines)].filter((line) => !isBlank(line)).join(", ");
}

type Place = Record<"city" | "state" | "zip", string>;

/** A whole address often stands beside its parts, and gives those that have no column. */
function withoutPlace(line: string, place: Place): Place & { line: string } {
  const [, beforeZip = "", zip = ""] =
    /^(.*?)(?:[ ,]+(\d{5}(?:-\d{4})?))?$/.exec(line.replace(COUNTRY, "")) ?? [];
  const endings = [/^(.*), ([a-z .]+)$/i, /^(.*?),? ([a-z]+ [a-z]+)$/i, /^(.*?),? ([a-z]+)\.?$/i];
  const [, beforeState = beforeZip, state = ""] =
    endings
      .map((ending) => ending.exec(beforeZip))
      .find((found) => stateCalled(found?.[2] ?? "")) ?? [];

  for (const [rest, itsState] of [
    [beforeState, state],
    [beforeZip, ""],
  ] as const) {
    const street = rest.slice(0, -place.city.length || undefined);
    const endsInCity = place.city !== "" && fold(rest.slice(street.length)) === fold(place.city);
    // "100 Jefferson" in Jefferson is a street.
    const isApart = zip || itsState ? /[ ,]$/.test(street) : /,$|, $|^(?:\S+ ){3,}$/.test(street);
    if (endsInCity && isApart) {
      const filled = { state: place.state || itsState, zip: place.zip || zip };
      return { ...place, ...filled, line: street.replace(/[ ,]+$/, "") };
    }
  }
  const isSameZip = zip !== "" && place.zip.startsWith(zip.slice(0, 5));
  const isSameState = state !== "" && stateCalled(state) === stateCalled(place.state);
  if (!isSameZip && !(isSameState && zip)) return { ...place, line };
  return { ...place, zip: place.zip || zip, line: isSameState ? beforeState : beforeZip };
}

type Notices = { warn(message: string): void; setAside(message: string, text: string): void };

export function readContactAddress(
  cells: (field: AddressField) => string[],
  { warn, setAside }: Notices,
): ContactAddress {
  const cell = (field: AddressField) => withoutStrayQuote(lineOf(cells(field)[0] ?? ""));
  const written = readStreet((field) => cell(STREET_FIELDS[field]), warn);
  const given = { city: cell("city"), state: cell("state"), zip: cell("zip") };
  const isAlone = !(given.city || given.state || given.zip) || written.line.length > LONGEST * 2;
  const { line, city, state, zip } = isAlone
    ? { ...given, line: written.line }
    : withoutPlace(written.line, given);

  const box = cell("poBox").replace(/^(?=\d+$)/, "PO Box ");
  const afterHouse = `${fold(line).replace(/^\d+/, "")} `.replaceAll(",", " ");
  const isNew = (part: string) => !` ${afterHouse}`.includes(` ${fold(part)} `);
  const isUnitAlone = !line && !box && written.unit !== "" && !STARTS_AS_STREET.test(written.unit);
  if (isUnitAlone) setAside(`The unit ${quoted(written.unit)} has no street.`, written.unit);
  const parts = {
    address:
      [line, ...[isUnitAlone ? "" : written.unit, box].filter(isNew)].filter(Boolean).join(", ") ||
      null,
    city: city || null,
    state: state || null,
    zip: zip ? readZip(zip, state) : null,
  };
  if (zip && !parts.zip) setAside(`${quoted(zip)} is not a ZIP code.`, zip);
  const whole = wholeAddress(parts) ?? "";
  if (characterCount(whole) <= LONGEST) return parts;
  setAside(`The address is longer than ${LONGEST} characters.`, whole);
  return { address: null, city: null, state: null, zip: null };
}
