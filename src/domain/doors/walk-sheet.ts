import { z } from "zod";
import type { LonLat } from "#domain/geo/geometry.ts";
import { buildingOf } from "./address-key.ts";
import { lookSchema, type PlacedAddress, placedAddressSchema, spotOf } from "./door.ts";
import { unpackLine } from "./route-line.ts";
import { sharesAlong } from "./route-share.ts";
import { describeRoute } from "./route-words.ts";
import { scriptSchema } from "./script.ts";
import { groupBy } from "./stops.ts";
import { travelSchema, turfRouteSchema } from "./turf.ts";
import { RESULTS } from "./visit.ts";

const personSchema = lookSchema.extend({
  last_result: z.enum([...RESULTS, "none"]),
});

/** The answer of `print_turf`. */
export const walkSheetSchema = z.object({
  doors: z.array(
    placedAddressSchema.extend({
      id: z.string(),
      is_do_not_walk: z.boolean(),
      people: z.array(personSchema),
    }),
  ),
  written_script: scriptSchema.nullable(),
});

export type Sheet = z.infer<typeof walkSheetSchema>;

/** The 200 of a large launch would take longer than a request may. */
export const SHEETS_AT_A_TIME = 10;

/** One of the answers of `print_launch_turfs`: a sheet, with the whole route that it is from. */
export const turfSheetSchema = z.object({
  turf: turfRouteSchema.extend({
    id: z.string(),
    name: z.string(),
    round_name: z.string(),
    travel: travelSchema,
    doors: z.array(placedAddressSchema.extend({ position: z.number().nullable() })),
  }),
  sheet: walkSheetSchema,
});

export type TurfSheet = z.infer<typeof turfSheetSchema>;

export type SketchedStop = { number: number; spot: LonLat };

/** The route's stops that have a door on the sheet. Each keeps the number that it has on a phone. */
export function sketchedStops(route: PlacedAddress[], printed: PlacedAddress[]): SketchedStop[] {
  const buildings = new Set(printed.map(buildingOf));
  return groupBy(route, buildingOf).flatMap(([door], at) => {
    const spot = door && buildings.has(buildingOf(door)) && spotOf(door);
    return spot ? [{ number: at + 1, spot }] : [];
  });
}

type SheetTurf = Pick<TurfSheet["turf"], "travel" | "route_metres" | "route_line" | "doors">;

/** Along the turf's route, from the first of these doors to the last. Null if it was cut with no roads. */
function roadMetresOf(turf: SheetTurf, doors: PlacedAddress[]): number | null {
  if (typeof turf.route_metres !== "number" || !turf.route_line) return null;
  const route = turf.doors.filter(({ position }) => position !== null);
  const stops = sketchedStops(route, route);
  const kept = new Set(sketchedStops(route, doors).map(({ number }) => number));
  const spots = stops.map(({ spot }) => spot);
  const shares = sharesAlong(unpackLine(turf.route_line), spots);
  const walked = stops.flatMap(({ number }, at) => (kept.has(number) ? (shares[at] ?? []) : []));
  return turf.route_metres * Math.abs((walked.at(-1) ?? 0) - (walked[0] ?? 0));
}

/** The miles and the time of the doors that a sheet sends someone to, which may be only a part of the turf. */
export function describeSheet(turf: SheetTurf, printed: Sheet["doors"]): string {
  const doors = printed.filter(({ is_do_not_walk }) => !is_do_not_walk);
  return describeRoute({ travel: turf.travel, route_metres: roadMetresOf(turf, doors) }, doors);
}
