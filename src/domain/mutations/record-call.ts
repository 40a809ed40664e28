import { z } from "zod";
import { callFieldsSchema, callPlaceSchema } from "#domain/calls/call.ts";
import { seenCallSchema } from "#domain/calls/seen-call.ts";
import { create, remove } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

export const recordCall = defineMutation({
  name: "call.record",
  version: 1,
  action: "Call",
  input: callFieldsSchema.extend({
    ...callPlaceSchema.shape,
    id: z.guid(),
    seen: seenCallSchema.optional(),
  }),
  apply: ({ seen, ...call }, madeAt) => [
    create("calls", { ...call, called_at: new Date(madeAt).toISOString(), is_mine: true }),
  ],
  typed: ({ note }) => [note],
});

export type CallInput = Parameters<typeof recordCall.intent>[0];

export const undoCall = defineMutation({
  name: "call.undo",
  version: 1,
  action: "Undone call",
  input: z.object({ id: z.guid() }),
  apply: ({ id }) => [remove("calls", id)],
});

/** What `record_stop_reply` answers. */
export const stopReplySchema = z.object({
  id: z.guid(),
  number: z.string(),
  phone_proof: z.guid(),
});

/** The server has it already. It is queued so that the phone sends it again after a restore. */
export const keepStopReply = defineMutation({
  name: "call.stop",
  version: 1,
  action: "Reply to stop",
  input: stopReplySchema,
  apply: () => [],
});
