import { z } from "zod";
import { type Script, scriptSchema } from "#domain/doors/script.ts";
import type { CallFields } from "./call.ts";

/** With the number, what a line's id is worked out from. The same for a door's. */
const callOriginSchema = z.union([
  z.object({ sheet_id: z.guid(), bank_id: z.guid() }),
  z.object({ turf_id: z.guid().nullable(), door_id: z.guid(), phone_proof: z.guid().optional() }),
]);

export type CallOrigin = z.infer<typeof callOriginSchema>;

/** What a call's ids stand for, in case a restore has lost them. */
export const seenCallSchema = z.object({
  origin: callOriginSchema.optional(),
  /** Whom the result speaks of. */
  people: z.array(z.object({ id: z.guid(), name: z.string() })),
  questions: scriptSchema.shape.questions.optional(),
});

type SeenCall = z.infer<typeof seenCallSchema>;

/** `script` is the one that its answers are to. */
export function seenOf(
  { origin, people }: Omit<SeenCall, "questions">,
  { record_id, answers }: CallFields,
  script?: Script | null,
): SeenCall {
  return {
    origin,
    people: people.filter(({ id }) => record_id === null || id === record_id),
    questions: answers.some((answer) => answer !== null) ? script?.questions : undefined,
  };
}
