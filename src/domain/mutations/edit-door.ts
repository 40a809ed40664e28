import { z } from "zod";
import { wholeAddressSchema } from "#domain/doors/door.ts";
import { patch } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** Corrects the address of a door that its volunteer added. Their visits follow it. */
export const editDoor = defineMutation({
  name: "door.edit",
  version: 1,
  action: "Changed door",
  input: wholeAddressSchema.safeExtend({
    id: z.guid(),
    /** For showing it until it is sent. The server works it out for itself. */
    door_id: z.guid(),
  }),
  apply: ({ id, ...address }) => [patch("turf_doors", id, address)],
});
