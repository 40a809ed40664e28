import { z } from "zod";
import { DOORS_PLACED_AT_A_TIME } from "#domain/doors/placing.ts";
import { refuseIfCodeIsNeeded } from "../_shared/caller.ts";
import { placeBatch } from "../_shared/door-placing.ts";
import { endpoint } from "../_shared/endpoint.ts";

/** Places doors ahead of the schedule. The claim passes over any that the caller could not cut. */
export const placeTurfDoors = endpoint({
  openTo: "person",
  body: z.object({ door_ids: z.array(z.guid()).max(DOORS_PLACED_AT_A_TIME) }),
  failure: "The doors could not be placed. Try again.",
  async answer(dependencies, { door_ids }, person) {
    const claim = { batch_size: door_ids.length, door_ids, asker: person.id };
    return (
      (await refuseIfCodeIsNeeded(dependencies, person)) ??
      Response.json(await placeBatch(dependencies, claim))
    );
  },
});
