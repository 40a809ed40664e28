// What the database is asked, to find the few records that are worth comparing with one.

import { SHORTENED } from "#domain/doors/address-key.ts";
import type { Party } from "./party.ts";

/** As `private.voters_like` takes it. An address's parts are spelled as in `private.door_key`. */
export type Probe = {
  /** What may be the first name and the last, pair by pair. */
  firsts: string[];
  lasts: string[];
  house: string;
  /** How the street begins, and how its name does. */
  street: string;
  street_name: string;
  town: string;
  zip_code: string;
  phone: string;
  regn_num?: string | null;
  van_id?: string | null;
  /** Voters to give in any case. */
  named?: string[];
};

const MOST_READINGS = 8;

export function probeOf({ name, home, phone }: Party): Probe {
  const readings = name.readings.flatMap(({ first, last, surnames }) =>
    [last, ...(surnames.length > 1 ? surnames.filter((word) => word.length > 3) : [])].map(
      (surname) => ({ first, last: surname }),
    ),
  );
  const chosen = readings.slice(0, MOST_READINGS);
  const street = home.streetWords.map((word) => SHORTENED.get(word) ?? word).join(" ");
  return {
    firsts: chosen.map(({ first }) => first),
    lasts: chosen.map(({ last }) => last),
    house: home.door.house_number.replaceAll(" ", "").toUpperCase(),
    street: (/^(?:[nsew]{1,2} )?.{0,3}/.exec(street)?.[0] ?? "").toUpperCase(),
    street_name: home.street.name.slice(0, 3).toUpperCase(),
    town: home.door.city.trim().toUpperCase(),
    zip_code: home.zipCode,
    phone,
  };
}

/** Two records that are no voters are compared if they have a key in common. */
export function keysOf({
  id,
  name,
  home,
  email,
  phone,
  ownerId,
  madeBy,
  isAccount,
}: Party): string[] {
  const [{ first = "", last = "" } = {}] = name.readings;
  const street = home.street.name.slice(0, 3);
  const keys = [
    email && `email ${email}`,
    phone && `phone ${phone}`,
    (isAccount || madeBy) && `account ${madeBy ?? id}`,
    ownerId && last && `owner ${ownerId} ${last}`,
    street && last && `street ${street} ${last}`,
    // Either name will do, since the other may be mistyped, changed or swapped with it.
    ...[first, last].map(
      (word) => home.house && word && `house ${home.house} ${street[0]} ${word.slice(0, 2)}`,
    ),
  ];
  return [...new Set(keys.filter((key): key is string => Boolean(key)))];
}
