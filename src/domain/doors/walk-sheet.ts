import { z } from "zod";
import { lookSchema, placedAddressSchema } from "./door.ts";
import { scriptSchema } from "./script.ts";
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
  script: scriptSchema.nullable(),
});

export type Sheet = z.infer<typeof walkSheetSchema>;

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
