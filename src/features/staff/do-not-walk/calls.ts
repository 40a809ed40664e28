import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import { mentionSchema } from "#domain/people/mention.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";

/** The first part of the key of every query here. */
export const VOTERS = "voters";

const closedDoorSchema = z.object({
  door_id: z.string(),
  address: z.string(),
  people: z.string().nullable(),
  voters: z.array(mentionSchema),
  asked_at: z.string(),
  note: z.string().nullable(),
  recorded_by: z.string().nullable(),
  recorded_by_id: z.string().nullable(),
});

export type ClosedDoor = z.infer<typeof closedDoorSchema>;

export function useClosedDoors(search: string): ServerPage<ClosedDoor> {
  return useServerPage([VOTERS, "closed", search], ({ first, count }) =>
    parsed(z.array(closedDoorSchema), (client) =>
      client.rpc("list_do_not_walk", { search, skip: first, take: count }),
    ),
  );
}

export function liftDoNotWalk(doorId: string): Call<unknown> {
  return (client) => client.rpc("lift_do_not_walk", { door: doorId });
}
