import { z } from "zod";
import { remove } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** Takes back a door that its volunteer added, with their visits to it. */
export const removeDoor = defineMutation({
  name: "door.remove",
  version: 1,
  action: "Removed door",
  input: z.object({ id: z.guid() }),
  apply: ({ id }) => [remove("turf_doors", id)],
});
