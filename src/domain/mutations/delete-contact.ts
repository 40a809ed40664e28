import { z } from "zod";
import { remove } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** The server archives a contact that belongs to the campaign, and deletes a personal one. */
export const deleteContact = defineMutation({
  name: "contact.delete",
  version: 1,
  action: "Deleted contact",
  input: z.object({ id: z.guid() }),
  apply: ({ id }) => [remove("supporter_contacts", id)],
});
