import { z } from "zod";
import { fold, plural } from "#domain/formats/text.ts";
import type { MailingAddress } from "#domain/voters/voter-facts.ts";
import { postalAddress, postalSourceSchema } from "./postal-address.ts";

const part = z.string().nullable();

/** Someone who is not on the voter list has their whole name in `first`. */
const memberSchema = z.object({ first: part, last: part, suffix: part });

type Member = z.infer<typeof memberSchema>;

/** From `private.exported_households`. */
export const householdSchema = z.object({
  address: postalSourceSchema,
  people: z.array(memberSchema),
});

export type Household = z.infer<typeof householdSchema>;

export type Mailing = MailingAddress & { addressee: string; names: string[] };

const ANYONE = "Current Resident";

const words = (...parts: Array<string | null>) => parts.filter(Boolean).join(" ");

const wholeName = ({ first, last, suffix }: Member) => words(first, last, suffix);

const surnameOf = ({ first, last }: Member) => last || (first?.split(" ").at(-1) ?? "");

/** Short enough for an envelope, and it calls no roommates a family. */
export function addresseeOf(members: Member[]): string {
  const named = [...new Map(members.map((one) => [fold(wholeName(one)), one])).values()].filter(
    wholeName,
  );
  const surnames = [...new Map(named.map(surnameOf).map((name) => [fold(name), name])).values()];
  const [one, other] = named;
  if (!one) return ANYONE;
  if (!other) return wholeName(one);
  if (named.length === 2) {
    const isPlain = named.every(({ first, last, suffix }) => first && last && !suffix);
    const leading = isPlain && surnames.length === 1 ? one.first : wholeName(one);
    return `${leading} & ${wholeName(other)}`;
  }
  if (surnames.length === 1) return `The ${surnames[0]} Family`;
  if (surnames.length > 3) return `${ANYONE}s`;
  return `The ${surnames.slice(0, -1).join(", ")} & ${surnames.at(-1)} Household`;
}

export function mailingTo({ address, people }: Household, homeState: string): Mailing {
  return {
    ...postalAddress(address, homeState),
    addressee: addresseeOf(people),
    names: people.map(wholeName),
  };
}

export const HOUSEHOLD_COLUMNS: Record<string, (mailing: Mailing) => string> = {
  Addressee: ({ addressee }) => addressee,
  Address: ({ street }) => street,
  City: ({ city }) => city,
  State: ({ state }) => state,
  ZIP: ({ zip_code }) => zip_code,
  People: ({ names }) => String(names.length),
  Names: ({ names }) => names.filter(Boolean).join("; "),
};

export function labelLines({ addressee, street, city, state, zip_code }: Mailing): string[] {
  return [addressee, street, words(city && state ? `${city},` : city, state, zip_code)];
}

/** From `private.plan_households`: how many people, for each cause. */
export const leftOutSchema = z.object({ no_address: z.int(), gone: z.int(), no_mail: z.int() });

export function describeLeftOut(counts: z.infer<typeof leftOutSchema>): string[] {
  const causes: Array<[number, string]> = [
    [counts.no_address, "with no address"],
    [counts.gone, "known to have died or moved"],
    [counts.no_mail, "marked do not mail or do not contact"],
  ];
  return causes
    .filter(([count]) => count > 0)
    .map(([count, cause]) => `Left out: ${plural(count, "person", "people")} ${cause}.`);
}
