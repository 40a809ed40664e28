import { unitOf } from "#domain/doors/address-key.ts";
import type { DoorAddress } from "#domain/doors/door.ts";
import { isBlank } from "#domain/formats/text.ts";
import { readAddress } from "#domain/geo/address-text.ts";
import { withoutStrayQuote } from "./names.ts";
import { BOX, splitAddress } from "./one-line-address.ts";
import { joined, readStreet, type StreetField } from "./street-line.ts";
import { loadedTowns, townKey } from "./towns.ts";
import { addressWords, endOfUnits, splitOffUnit, standardUnit } from "./units.ts";
import { readZip } from "./zip-code.ts";

export type DoorField = StreetField | "other_address" | "city" | "zip_code";

/** A row's text for a field, or "". */
type Cell = (field: DoorField) => string;

type Warn = (cause: string) => void;

const STARTS_AS_HOUSE = /^\d+\S* \S+ \S/;
const CARE_OF = /^(?:c\/o|attn:?) /i;
const TOWN_STATE_ZIP = /^(.+?),? [a-z]{2},? (\d{5})(?:-?\d{4})?$/i;

/** The street's unit and the column's, each once: "Bldg 2" and "Apt 3". */
function bothUnits(door: DoorAddress, column: string): string {
  const [inStreet, apart] = [standardUnit(door.unit), standardUnit(column)];
  if (!inStreet || !apart) return inStreet || apart;
  const [one, other] = [unitOf({ ...door, unit: inStreet }), unitOf({ ...door, unit: apart })];
  return one === other ? apart : joined(inStreet, apart);
}

function writtenAddress(cell: Cell, town: string, zipCode: string, warn: Warn) {
  const written = readStreet(
    (field) => withoutStrayQuote(cell(field) || (field === "address" ? cell("other_address") : "")),
    warn,
  );
  let { line, unit } = written;
  // The first line may name a building or a box, and the second the street.
  if (!/^\d/.test(line) && STARTS_AS_HOUSE.test(unit)) {
    [line, unit] = [unit, endOfUnits(addressWords(line), 0) > 1 ? line : ""];
  }
  const door = written.street
    ? {
        house_number: written.house_number,
        ...splitOffUnit(written.street),
        city: "",
        zip_code: "",
      }
    : splitAddress(line, { town, zipCode, towns: loadedTowns() });
  const second = CARE_OF.test(unit) ? "" : unit.replace(BOX, "").trim();
  return { line, door: { ...door, unit: bothUnits(door, second) } };
}

/** A zero is put back only on a code of this town's: "5001" in Ames has lost another digit. */
function zipCodeIn(text: string, town: string, warn: Warn): string {
  const zipCode = text && readZip(text, "")?.slice(0, 5);
  const hasNewZero = zipCode?.startsWith("0") && !text.startsWith("0");
  const towns = hasNewZero && town ? loadedTowns() : undefined;
  const isElsewhere = towns && towns.ofZipCode.get(zipCode ?? "") !== townKey(town);
  if (zipCode !== undefined && !isElsewhere) return zipCode;
  warn("The ZIP code is not one, and was left out.");
  return "";
}

/** The door, or why there is none. `town` is for a row that names neither a town nor a ZIP code. */
export function readDoor(cell: Cell, town: string, warn: Warn): DoorAddress | string {
  const [, cityCell = cell("city"), zipAfterCity = ""] = TOWN_STATE_ZIP.exec(cell("city")) ?? [];
  const zipCode = zipCodeIn(cell("zip_code") || zipAfterCity, cityCell, warn);
  const { line, door } = writtenAddress(cell, cityCell, zipCode, warn);
  if (!door.house_number && readAddress({ street: line }).mailOnly) {
    return "The address is a PO box or a rural route, which has no door.";
  }
  if (isBlank(door.street)) return "There is no street address.";

  const zip_code = zipCode || door.zip_code;
  // The town is part of what makes a door one door.
  const city = withoutStrayQuote(cityCell || door.city || (zip_code ? "" : town))
    .normalize("NFKC")
    .replace(/(?:, ?[A-Z]{2}|[.,])$/, "");
  if (!city && !zip_code) return "The address has neither a town nor a ZIP code.";
  return { ...door, city, zip_code };
}
