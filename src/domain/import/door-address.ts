import type { DoorAddress } from "#domain/doors/door.ts";
import { isBlank } from "#domain/formats/text.ts";
import { readAddress } from "#domain/geo/address-text.ts";
import { splitAddress } from "#domain/voters/one-line-address.ts";
import { readZip } from "./person.ts";

export type DoorField =
  | keyof DoorAddress
  | "address"
  | "other_address"
  | "house_suffix"
  | "pre_direction"
  | "street_type"
  | "post_direction"
  | "unit_type";

/** A row's text for a field, or "". */
type Cell = (field: DoorField) => string;

type Warn = (cause: string) => void;

const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");

function writtenAddress(cell: Cell): DoorAddress {
  const house_number = joined(cell("house_number").replace(/\.0+$/, ""), cell("house_suffix"));
  const street =
    cell("street") &&
    joined(cell("pre_direction"), cell("street"), cell("street_type"), cell("post_direction"));
  if (street && house_number) return { house_number, street, unit: "", city: "", zip_code: "" };

  const line = cell("address") || cell("other_address") || street;
  const isWhole = !line || line.startsWith(`${house_number} `);
  return splitAddress(isWhole ? line : joined(house_number, line), cell("city") !== "");
}

export function readDoor(cell: Cell, town: string, warn: Warn): DoorAddress | string {
  const written = writtenAddress(cell);
  const line = cell("address") || cell("other_address");
  if (!written.house_number && readAddress({ street: line || written.street }).mailOnly) {
    return "The address is a PO box or a rural route, which has no door.";
  }
  if (isBlank(written.street)) return "There is no street address.";

  const zipCode = cell("zip_code") && readZip(cell("zip_code").replace(/-$/, ""), "");
  if (zipCode === null) warn("The ZIP code is not one, and was left out.");
  const zip_code = zipCode?.slice(0, 5) || written.zip_code;
  // The town is part of what makes a door one door.
  const city = (cell("city") || written.city || (zip_code ? "" : town))
    .normalize("NFKC")
    .replace(/[.,]$/, "");
  if (!city && !zip_code) return "The address has neither a town nor a ZIP code.";
  const unit = joined(cell("unit_type"), cell("unit")) || written.unit;
  return { ...written, unit, city, zip_code };
}
