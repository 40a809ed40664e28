import { unitOf } from "#domain/doors/address-key.ts";
import type { DoorAddress } from "#domain/doors/door.ts";
import { fold } from "#domain/formats/text.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import { oneLine } from "#domain/import/names.ts";
import { splitAddress } from "#domain/import/one-line-address.ts";
import { isSimilar, isSlip, wordsOf } from "./spelling.ts";
import { compareStreets, readStreet, type Street, type StreetLikeness } from "./streets.ts";

/** A part that is not known is empty. */
export type Home = {
  door: DoorAddress;
  house: string;
  /** They may run on into the town and the state, where no comma says that the street has ended. */
  streetWords: string[];
  street: Street;
  unit: string;
  town: string;
  zipCode: string;
};

export function homeAt(door: DoorAddress): Home {
  const streetWords = wordsOf(door.street.replaceAll(".", ""));
  return {
    door,
    house: wordsOf(door.house_number).join(""),
    streetWords,
    street: readStreet(streetWords),
    unit: wordsOf(unitOf(door)).join("").replace(/^0+/, ""),
    town: wordsOf(door.city)
      .join("")
      .replace(/^saint/, "st"),
    zipCode: door.zip_code.slice(0, 5),
  };
}

export type WrittenHome = Record<"address" | "city" | "zip_code", string | null>;

/** `address` may hold the town and the ZIP code too. */
export function readHome({ address, city, zip_code }: WrittenHome): Home {
  const line = oneLine((address ?? "").replaceAll("\n", ", "));
  const isTownApart = city !== null && city !== "" && !fold(line).includes(fold(city));
  const door = splitAddress(line, { town: isTownApart ? city : "" });
  return homeAt({ ...door, city: city || door.city, zip_code: zip_code || door.zip_code });
}

/** "12 Broadway Ames IA" can be read once there is a town to look for. */
function withTownOf(other: Home, home: Home): Home {
  const { streetWords } = home;
  if (!other.town || streetWords.length < 2) return home;
  const words = stateCalled(streetWords.at(-1) ?? "") ? streetWords.slice(0, -1) : streetWords;
  const at = words.findIndex((_, from) => from > 0 && words.slice(from).join("") === other.town);
  return at < 0 ? home : { ...home, street: readStreet(words.slice(0, at)), town: other.town };
}

type Likeness = "same" | "missing" | "different";

export type HomeLikeness = {
  house: Likeness;
  street: StreetLikeness;
  unit: Likeness;
  /** By the town or the ZIP code. Either will do: a town has several codes, and a code several towns. */
  place: Likeness;
  weight: number;
};

function compareParts(one: string, other: string): Likeness {
  if (!one || !other) return "missing";
  return one === other ? "same" : "different";
}

function comparePlaces(one: Home, other: Home): { place: Likeness; weight: number } {
  const [town, zipCode] = [
    compareParts(one.town, other.town),
    compareParts(one.zipCode, other.zipCode),
  ];
  const isSameTown = town === "same" || (town === "different" && isSlip(one.town, other.town));
  if (isSameTown && zipCode === "same") return { place: "same", weight: 4 };
  if (isSameTown || zipCode === "same") return { place: "same", weight: 3 };
  if (town === "missing" && zipCode === "missing") return { place: "missing", weight: 0 };
  const isGarbled = town === "different" && isSimilar(one.town, other.town);
  return { place: "different", weight: isGarbled ? 2 : -4 };
}

const STREET = { same: 6, similar: 5, missing: 0, different: -2 };
const HOUSE_ON_THE_STREET = { same: 6, missing: 1, different: 0 };
const HOUSE_ELSEWHERE = { same: 5, missing: 0, different: 0 };
const UNIT = { same: 2, missing: 0, different: -3 };

const isOnStreet = (street: StreetLikeness) => street === "same" || street === "similar";

export function compareHomes(ours: Home, theirs: Home): HomeLikeness {
  const [one, other] = [withTownOf(theirs, ours), withTownOf(ours, theirs)];
  const street = compareStreets(one.street, other.street);
  const house = compareParts(one.house, other.house);
  const unit =
    house === "same" && isOnStreet(street) ? compareParts(one.unit, other.unit) : "missing";
  const { place, weight } = comparePlaces(one, other);
  const houses = isOnStreet(street) ? HOUSE_ON_THE_STREET : HOUSE_ELSEWHERE;
  return {
    house,
    street,
    unit,
    place,
    weight: weight + STREET[street] + houses[house] + UNIT[unit],
  };
}

export function isSameStreet({ street, place }: HomeLikeness): boolean {
  return isOnStreet(street) && place !== "different";
}

/** Nothing that both give differs, but for the street's spelling, type or direction. */
export function mayBeSameHome(homes: HomeLikeness): boolean {
  return isSameStreet(homes) && homes.house === "same" && homes.unit !== "different";
}

export function isSameHome(homes: HomeLikeness): boolean {
  return mayBeSameHome(homes) && homes.street === "same";
}

/** Whether `other` gives a part that `one` leaves out, so that `one` may fit more homes. */
export function leavesOut(one: Home, other: Home): boolean {
  const partsOf = ({ town, zipCode, unit, street }: Home) => [
    town || zipCode,
    unit,
    street.marks,
    street.type,
  ];
  const [ours, theirs] = [partsOf(withTownOf(other, one)), partsOf(withTownOf(one, other))];
  return ours.some((part, at) => !part && theirs[at]);
}
