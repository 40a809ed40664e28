import { z } from "zod";
import { isBlank } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";

// What `geocode-address` takes and gives. The form and the function both check by it.

export const STREET_REQUIRED = "Please enter a street address to look up the precinct.";

export const addressSchema = z.object({
  street: textOfAtMost(300, "The street address").refine((text) => !isBlank(text), STREET_REQUIRED),
  city: textOfAtMost(100, "The city").nullish(),
  state: textOfAtMost(50, "The state").nullish(),
  postal_code: z
    .string()
    .regex(/^\s*(\d{5}([- ]?\d{4})?)?\s*$/, "A ZIP code has five digits, like 50010.")
    .nullish(),
});

export type Address = z.infer<typeof addressSchema>;

const foundPrecinctSchema = z.object({
  id: z.string(),
  pctid_txt: z.string(),
  name: z.string(),
  county: z.string(),
  description: z.string(),
});

export type FoundPrecinct = z.infer<typeof foundPrecinctSchema>;

export const lookupSchema = z.object({
  /** Null when the address, or in a guess its ZIP code, is in none of the campaign's precincts. */
  precinct: foundPrecinctSchema.nullable(),
  districts: z.object({
    congressional: z.string().nullable(),
    state_house: z.string().nullable(),
    state_senate: z.string().nullable(),
  }),
  geocoded_data: z.object({
    state: z.string().nullable(),
    zip_code: z.string().nullable(),
    /** These three are null in a guess. */
    matched_address: z.string().nullable(),
    longitude: z.number().nullable(),
    latitude: z.number().nullable(),
  }),
  /** True when only the ZIP code was used. `alternatives` are its other precincts, likeliest first. */
  is_guess: z.boolean(),
  alternatives: z.array(foundPrecinctSchema),
});

export type Lookup = z.infer<typeof lookupSchema>;

/** The body of any answer but a 200. `error` is for people. */
export const lookupRefusalSchema = z.object({
  code: z.enum([
    "invalid",
    "po_box",
    "rural_route",
    "not_found",
    "needs_zip_code",
    "unavailable",
    "rate_limited",
    "failed",
  ]),
  error: z.string(),
});
