import { z } from "zod";
import { doorLine, pinSchema, seenAddressSchema, type TurfDoor } from "#domain/doors/door.ts";
import { patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

export const pinDoor = defineMutation({
  name: "door.pin",
  version: 1,
  action: "Pin on the map",
  input: pinSchema.extend({
    turf_door_id: z.guid(),
    /** These two find the door again if a restore has lost its turf. */
    door_id: z.guid().optional(),
    seen: z.object({ door: seenAddressSchema }).optional(),
  }),
  apply: ({ turf_door_id, longitude, latitude }) => [
    patch("turf_doors", turf_door_id, { longitude, latitude }),
  ],
});

export function pinAt(door: TurfDoor, pin: z.infer<typeof pinSchema>): Intent {
  const named = { turf_door_id: door.id, door_id: door.door_id, seen: { door } };
  return pinDoor.intent({ ...named, ...pin }, doorLine(door));
}
