import { z } from "zod";
import { seenAddressSchema, type TurfDoor } from "#domain/doors/door.ts";
import { type Script, scriptSchema } from "#domain/doors/script.ts";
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
    /** What the ids stand for, in case a restore has lost them. */
    seen: z
      .object({
        door: seenAddressSchema,
        voter: z.string().optional(),
        questions: scriptSchema.shape.questions.optional(),
      })
      .optional(),
  }),
  apply: ({ seen, ...visit }, madeAt) => [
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

/** `script` is the one that its answers are to. */
export function visitTo(
  door: TurfDoor,
  fields: VisitFields,
  id: string,
  script?: Script | null,
): Intent {
  const { turf_id, door_id } = door;
  const seen = {
    door,
    voter: door.people.find((person) => person.id === fields.voter_id)?.name,
    questions: fields.answers.some((answer) => answer !== null) ? script?.questions : undefined,
  };
  const input = { ...fields, id, turf_door_id: door.id, turf_id, door_id, seen };
  return recordVisit.intent(input, visitHeadline(door, fields));
}
