import { fold } from "#domain/formats/text.ts";
import type { DoorAddress } from "./door.ts";

// One spelling for the ways that an address is written. With no signal, a phone must know the same
// doors to be one that `private.door_key` does.

export const SHORTENED = new Map(
  Object.entries({
    north: "n",
    south: "s",
    east: "e",
    west: "w",
    northeast: "ne",
    northwest: "nw",
    southeast: "se",
    southwest: "sw",
    street: "st",
    avenue: "ave",
    road: "rd",
    drive: "dr",
    lane: "ln",
    court: "ct",
    circle: "cir",
    place: "pl",
    boulevard: "blvd",
    highway: "hwy",
    parkway: "pkwy",
    trail: "trl",
    terrace: "ter",
  }),
);

const AROUND_A_UNIT = /^(?:apartment|apt|unit|suite|ste|lot|trlr|room|rm)(?![a-z])|[ #.]/g;

export function streetName(street: string): string {
  const words =
    fold(street)
      .replace(/[.']/g, "")
      .match(/[^ ,]+/g) ?? [];
  return words.map((word) => SHORTENED.get(word) ?? word).join(" ");
}

export function streetOf({ street, city, zip_code }: DoorAddress): string {
  return `${streetName(street)}, ${fold(city) || zip_code.slice(0, 5)}`;
}

export function buildingOf(door: DoorAddress): string {
  return `${streetOf(door)} ${fold(door.house_number).replaceAll(" ", "")}`;
}

export function unitOf({ unit }: DoorAddress): string {
  return fold(unit).replace(AROUND_A_UNIT, "");
}

export function isSameDoor(one: DoorAddress, other: DoorAddress): boolean {
  return buildingOf(one) === buildingOf(other) && unitOf(one) === unitOf(other);
}
