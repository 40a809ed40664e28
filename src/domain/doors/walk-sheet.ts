import { z } from "zod";
import { lookSchema, placedAddressSchema } from "./door.ts";
import { scriptSchema } from "./script.ts";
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
