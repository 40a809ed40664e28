import type { PostgrestSingleResponse } from "@supabase/supabase-js";
import { z } from "zod";
import { isBlank } from "#domain/formats/text.ts";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import type { Person } from "../caller.ts";
import type { Dependencies } from "../dependencies.ts";
import { countUse } from "../rate-limit.ts";
import { refusal } from "../refusal.ts";

const REQUESTS = { name: "mail requests", allowed: 60, windowSeconds: 3600 };

/** Null when the sender left it out or blank. */
export const optionalMessage = z
  .string()
  .nullish()
  .transform((text) => (text && !isBlank(text) ? text : null))
  .pipe(invitationMessageSchema.nullable());

/** Counts a request for mail against its sender. Gives the answer for one over the limit. */
export async function refuseIfAskedTooOften(
  dependencies: Dependencies,
  person: Person,
): Promise<Response | null> {
  const seconds = await countUse(dependencies, REQUESTS, person.id);
  if (seconds === 0) return null;
  const words = "You have sent a lot in the last hour. Please try again later.";
  return refusal(429, "rate_limited", words, { "retry-after": String(seconds) });
}

/** The database decides who may be written to, and its refusals are worded for people. */
export function answerFrom<Data>(
  reply: PostgrestSingleResponse<Data>,
  toBody: (data: Data) => unknown = (data) => data,
): Response {
  if (!reply.error) return Response.json(toBody(reply.data));
  if (reply.error.code === "PT403") return refusal(403, "not_allowed", reply.error.message);
  if (reply.error.code === "PT400") return refusal(400, "invalid", reply.error.message);
  if (reply.error.code === "PT409") return refusal(409, "conflict", reply.error.message);
  throw reply.error;
}
