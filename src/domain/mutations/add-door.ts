import { z } from "zod";
import { doorAddressSchema, pinSchema } from "#domain/doors/door.ts";
import { create } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

export const addDoor = defineMutation({
  name: "door.add",
  version: 1,
  action: "New door",
  input: doorAddressSchema.extend({
    id: z.guid(),
    turf_id: z.guid().nullable(),
    /** Used only when it has neither a turf nor a pin. */
    precinct_id: z.guid().nullable(),
    longitude: pinSchema.shape.longitude.nullable(),
    latitude: pinSchema.shape.latitude.nullable(),
  }),
  apply: ({ precinct_id, ...door }) => [
    create("turf_doors", {
      ...door,
      // Until the server says that it knows the address already.
      door_id: door.id,
      position: null,
      is_for_anyone: true,
      is_do_not_walk: false,
      people: [],
    }),
  ],
});
