import { z } from "zod";
import { doorLine, seenAddressSchema } from "#domain/doors/door.ts";
import { readAddress } from "#domain/geo/address-text.ts";
import { stateCalled, stateWithZipCode } from "#domain/geo/us-states.ts";
import { splitAddress } from "#domain/import/one-line-address.ts";
import type { MailingAddress } from "#domain/voters/voter-facts.ts";

const part = z.string().nullish();

/** A door, a voter's mailing address, or what someone typed on one line. */
export const postalSourceSchema = z.union([
  seenAddressSchema,
  z.object({ street: z.string(), city: part, state: part, zip_code: part }),
  z.object({ line: part, city: part, zip_code: part }),
]);

export type PostalSource = z.infer<typeof postalSourceSchema>;

const UP_TO_A_BOX = /^(.*?\bbox\s*#?\s*\d\w*)[\s,]*(.*)$/i;

/** "Ames" of "Ames, IA 50010". */
function townIn(text: string): string {
  const words = text.replace(/[\s,]*\d{5}(-?\d{4})?\s*$/, "").split(/[\s,]+/);
  return (stateCalled(words.at(-1) ?? "") ? words.slice(0, -1) : words).join(" ");
}

function readLine(line: string, city: string, zip_code: string): MailingAddress {
  const { state, zipCode } = readAddress({ street: line });
  const rest = { state: state?.code ?? "", zip_code: zip_code || zipCode || "" };
  // A door has no use for a box, but the mail goes there.
  const [, box, afterBox = ""] = UP_TO_A_BOX.exec(line) ?? [];
  if (box) return { street: box, city: city || townIn(afterBox), ...rest };
  const door = splitAddress(line, { town: city, zipCode: zip_code });
  return { street: doorLine(door), city: city || door.city, ...rest };
}

/** Where no state is written it is the ZIP code's, or else the campaign's. */
export function postalAddress(source: PostalSource, homeState: string): MailingAddress {
  const city = source.city ?? "";
  const zip_code = source.zip_code ?? "";
  if ("house_number" in source) {
    const state = stateWithZipCode(zip_code)?.code ?? homeState;
    return { street: doorLine(source), city, state, zip_code };
  }
  const address =
    "street" in source
      ? { street: source.street, city, state: source.state ?? "", zip_code }
      : readLine(source.line ?? "", city, zip_code);
  // A mailing address with neither may be abroad.
  const assumed = "street" in source || !address.city ? "" : homeState;
  return {
    ...address,
    state: address.state || stateWithZipCode(address.zip_code)?.code || assumed,
  };
}
