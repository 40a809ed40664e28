import { z } from "zod";

/** A row of `phone.precincts`. */
export const precinctSchema = z.object({
  id: z.string(),
  pctid_txt: z.string(),
  name: z.string(),
  county: z.string(),
});

export type Precinct = z.infer<typeof precinctSchema>;

/** Always with the county: several have a "Ward 1". */
export function precinctLabel({ name, county }: Precinct): string {
  return name === `${county} County` ? name : `${name}, ${county} County`;
}
