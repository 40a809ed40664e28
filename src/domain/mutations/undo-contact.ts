import { z } from "zod";
import { remove } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** Takes back a Save. It is queued like any other, because the add may already be on its way. */
export const undoContact = defineMutation({
  name: "contact.undo",
  version: 1,
  action: "Undone contact",
  input: z.object({ id: z.guid() }),
  apply: ({ id }) => [remove("supporter_contacts", id)],
});
