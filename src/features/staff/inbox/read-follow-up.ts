import { z } from "zod";
import { RESULT_LABELS, RESULTS } from "#domain/doors/visit.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { mentionSchema } from "#domain/people/mention.ts";
import type { Item } from "./calls.ts";

/** From `private.describe_follow_up`. Someone who is not on the list has no name. */
const followUpSchema = z.object({
  name: z.string().optional(),
  voters: z.array(mentionSchema).default([]),
  phone: z.string().optional(),
  is_someone_else: z.boolean(),
  address: z.string(),
  note: z.string().optional(),
  knocked_by: z.string(),
  volunteers: z.array(mentionSchema).default([]),
  knocked_at: z.string(),
  result_since: z.enum(RESULTS).optional(),
  is_do_not_walk: z.boolean(),
});

export function readFollowUp({ fields }: Item) {
  const { name, phone, address, note, result_since, ...door } = followUpSchema.parse(fields);
  return {
    sender: name ?? address,
    senders: door.voters,
    mentioned: door.volunteers,
    summary: name ? `At the door: ${address}` : "At the door",
    email: undefined,
    phone,
    subject: undefined,
    details: {
      Address: address,
      [name ? "Also asked by" : "Asked by"]: door.is_someone_else
        ? "Someone who is not on the voter list"
        : undefined,
      "Do Not Walk": door.is_do_not_walk ? "This door has asked for no more visits." : undefined,
      Note: note,
      Knocked: `${formatDateAndTime(door.knocked_at)}, by ${door.knocked_by}`,
      "A later visit": result_since && RESULT_LABELS[result_since],
    },
  };
}
