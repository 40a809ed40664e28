import { z } from "zod";
import { placeBatch } from "../_shared/door-placing.ts";
import { endpoint } from "../_shared/endpoint.ts";
import type { PlacingReport } from "../place-contacts/handler.ts";

/** The Census takes 10,000, but would need longer for them than Supabase allows a call. */
const BATCH_DOORS = 1000;

export const placeDoors = endpoint({
  openTo: "service",
  body: z.object({}),
  failure: "Doors could not be placed. They will be tried again.",
  async answer(dependencies) {
    const { asked, answered } = await placeBatch(dependencies, { batch_size: BATCH_DOORS });
    const more = answered > 0 && asked === BATCH_DOORS;
    return Response.json({ handled: answered, more } satisfies PlacingReport);
  },
});
