import { stateCalled } from "#domain/geo/us-states.ts";
import { undoDamage } from "./spreadsheet-damage.ts";

export type StreetField =
  | "address"
  | "house_number"
  | "house_suffix"
  | "pre_direction"
  | "street"
  | "street_type"
  | "post_direction"
  | "unit_type"
  | "unit";

export type WrittenStreet = {
  /** Both are empty unless the file has the address in parts. */
  house_number: string;
  street: string;
  /** The house number and the street. In one cell, it may hold the unit and the town too. */
  line: string;
  unit: string;
};

export const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");

const STATE_AND_ZIP = /\S,? ([a-z]{2}),? \d{5}(?:-?\d{4})?$/i;

/** A street address, whether a file has it whole, in parts, or both ways. */
export function readStreet(
  cell: (field: StreetField) => string,
  warn: (cause: string) => void,
): WrittenStreet {
  const house_number = joined(
    undoDamage(cell("house_number"), "house number", warn),
    undoDamage(cell("house_suffix"), "house suffix", warn),
  );
  const number = undoDamage(cell("unit"), "unit", warn);
  const hasType = number.toLowerCase().startsWith(`${cell("unit_type").toLowerCase()} `);
  const unit = hasType ? number : joined(cell("unit_type"), number);

  const whole = undoDamage(cell("address"), "address", warn);
  // Beside a column of house numbers, one called "Street" holds only the street's name.
  const isName = house_number !== "" && !/^\d+[a-z]?\b/i.test(whole) && !whole.includes(",");
  const name = cell("street") || (isName ? whole : "");
  const street =
    name && joined(cell("pre_direction"), name, cell("street_type"), cell("post_direction"));
  if (street && house_number)
    return { house_number, street, line: joined(house_number, street), unit };

  const line = whole || street;
  const hasHouse = !line || /^\d+[a-z]?\b/i.test(line);
  const first = hasHouse ? line : joined(house_number, line);
  // A second line may be an envelope's last: "Ames, IA 50010".
  const isLastLine = /^\d/.test(first) && stateCalled(STATE_AND_ZIP.exec(unit)?.[1] ?? "");
  const lines = isLastLine ? { line: `${first}, ${unit}`, unit: "" } : { line: first, unit };
  return { house_number: "", street: "", ...lines };
}
