import { z } from "zod";
import type { TurfDoor } from "#domain/doors/door.ts";
import { type VisitFields, visitFieldsSchema } from "#domain/doors/visit.ts";
import { visitDetails, visitHeadline } from "#domain/doors/visit-words.ts";
import { create } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

export const recordVisit = defineMutation({
  name: "visit.record",
  version: 1,
  action: "Visit",
  input: visitFieldsSchema.extend({
    id: z.guid(),
    turf_door_id: z.guid(),
    /** For showing it until it is sent. The server works these two out for itself. */
    turf_id: z.guid().nullable(),
    door_id: z.guid(),
  }),
  apply: (visit, madeAt) => [
    create("visits", {
      ...visit,
      visited_at: new Date(madeAt).toISOString(),
      is_mine: true,
    }),
  ],
  needs: ({ turf_door_id }) => [{ table: "turf_doors", id: turf_door_id }],
  typed: (visit) => [...visitDetails(visit), visit.note],
});

export type VisitInput = Parameters<typeof recordVisit.intent>[0];

export function visitTo(door: TurfDoor, fields: VisitFields, id: string): Intent {
  const { turf_id, door_id } = door;
  const input = { ...fields, id, turf_door_id: door.id, turf_id, door_id };
  return recordVisit.intent(input, visitHeadline(door, fields));
}
