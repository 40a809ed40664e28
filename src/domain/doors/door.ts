import { z } from "zod";
import { isBlank } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { SEXES } from "#domain/voters/voter-facts.ts";
import { votingSchema } from "#domain/voters/voting.ts";

export const doorAddressSchema = z.object({
  house_number: textOfAtMost(30, "The house number"),
  street: textOfAtMost(120, "The street").refine((street) => !isBlank(street), "Enter the street."),
  unit: textOfAtMost(30, "The unit"),
  city: textOfAtMost(100, "The town"),
  zip_code: textOfAtMost(10, "The ZIP code"),
});

/** A part that is not known is empty. */
export type DoorAddress = z.infer<typeof doorAddressSchema>;

/** What a volunteer must give. As `mutations.door_edit_v1`; a phone of 0.1.0 adds doors with less. */
export const wholeAddressSchema = doorAddressSchema
  .refine(({ house_number }) => /[0-9]/.test(house_number), {
    path: ["house_number"],
    error: "Enter the house number.",
  })
  .refine(({ zip_code }) => /^([0-9]{5}(-?[0-9]{4})?)?$/.test(zip_code), {
    path: ["zip_code"],
    error: "A ZIP code has 5 digits.",
  })
  .refine(({ city, zip_code }) => !isBlank(city + zip_code), {
    path: ["city"],
    error: "Enter the town or the ZIP code.",
  });

export const pinSchema = z.object({
  longitude: z.number().min(-180).max(180),
  latitude: z.number().min(-90).max(90),
});

/** As the server has it, which a form's rules need not allow. */
export const seenAddressSchema = z.object({
  house_number: z.string(),
  street: z.string(),
  unit: z.string(),
  city: z.string(),
  zip_code: z.string(),
});

export const placedAddressSchema = seenAddressSchema.extend({
  longitude: z.number().nullable(),
  latitude: z.number().nullable(),
});

/** All that cutting and ordering need of a door. */
export type PlacedAddress = z.infer<typeof placedAddressSchema>;

/** How a volunteer knows whom they are talking to. A door that an earlier version stored has no age or sex. */
export const lookSchema = votingSchema.extend({
  id: z.string(),
  name: z.string(),
  party: z.string().nullable(),
  age: z.number().nullish(),
  sex: z.string().nullish(),
});

/** "Age 47 · Female · No Party". */
export function describeResident({ age, sex, party }: z.infer<typeof lookSchema>): string {
  const sexes: Record<string, string> = SEXES;
  return [age && `Age ${age}`, sex && sexes[sex], party].filter(Boolean).join(" · ");
}

const residentSchema = lookSchema.extend({
  /** Whether the round is for them. The others only live there. */
  is_target: z.boolean(),
  /** Ten digits, if they have a number that may be dialed. */
  phone: z.string().nullish(),
  /** Shows that the server gave out that number, should a restore lose it. */
  phone_proof: z.string().optional(),
  may_text: z.boolean().optional(),
});

export type Resident = z.infer<typeof residentSchema>;

/** A row of `phone.turf_doors`. */
export const turfDoorSchema = placedAddressSchema.extend({
  id: z.string(),
  turf_id: z.string().nullable(),
  door_id: z.string(),
  /** Its place in the walk. A door that was added on the spot has none. */
  position: z.number().nullable(),
  /** It was added, in this round or an earlier one, so the round names nobody there. */
  is_for_anyone: z.boolean(),
  is_do_not_walk: z.boolean(),
  /** Less those who have voted. */
  people: z.array(residentSchema),
  /** Whether this volunteer added it. Missing until the server has said. */
  is_mine: z.boolean().optional(),
});

export type TurfDoor = z.infer<typeof turfDoorSchema>;

export type Positioned = Pick<PlacedAddress, "longitude" | "latitude">;

export function spotOf({ longitude, latitude }: Positioned): LonLat | null {
  return longitude === null || latitude === null ? null : [longitude, latitude];
}

export function buildingLine({ house_number, street }: DoorAddress): string {
  return `${house_number} ${street}`.trim();
}

export function unitLabel(unit: string): string {
  return /^(\d|[a-z]\d*$)/i.test(unit) ? `#${unit}` : unit;
}

export function doorLine(door: DoorAddress): string {
  return `${buildingLine(door)} ${unitLabel(door.unit)}`.trim();
}
