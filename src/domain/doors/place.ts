import { z } from "zod";
import { naturally } from "#domain/formats/text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";

/** A board with more asks for a narrower place. As `get_turf_board`. */
export const MOST_DOORS_AT_ONCE = 12_000;

export const MOST_CORNERS = 200;

/** A part of a round's ground. A door must be in each that is given. */
export type Place = {
  county?: string | undefined;
  town?: string | undefined;
  area?: LonLat[] | undefined;
};

const areaSchema = z
  .array(z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]))
  .min(3)
  .max(MOST_CORNERS);

/** From the page's address, so that it lasts through a reload. An area that cannot be read is left out. */
export function readPlace(parameters: URLSearchParams): Place {
  const corners = parameters
    .get("area")
    ?.split("_")
    .map((corner) => corner.split("~").map(Number.parseFloat));
  return {
    county: parameters.get("county") || undefined,
    town: parameters.get("town") || undefined,
    area: areaSchema.safeParse(corners).data,
  };
}

export function withPlace(parameters: URLSearchParams, { area, county, town }: Place) {
  const corners = area?.map((corner) => corner.map((part) => part.toFixed(5)).join("~"));
  const next = new URLSearchParams(parameters);
  for (const [key, value] of Object.entries({ county, town, area: corners?.join("_") })) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return next;
}

/** The answer of `get_round_places`: a round's doors, by county and town. */
export const placesSchema = z.array(
  z.object({ county: z.string().nullable(), town: z.string(), doors: z.number() }),
);

export type Places = z.infer<typeof placesSchema>;

/** A town may lie in two counties, and be spelled in capitals in one. */
export function doorsBy(part: "county" | "town", places: Places) {
  const found = new Map<string, { name: string; doors: number }>();
  for (const { doors, [part]: name } of places) {
    if (!name) continue;
    const earlier = found.get(name.toLowerCase()) ?? { name, doors: 0 };
    found.set(name.toLowerCase(), { ...earlier, doors: earlier.doors + doors });
  }
  return [...found.values()].sort((a, b) => naturally(a.name, b.name));
}
