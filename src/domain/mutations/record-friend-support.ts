import { z } from "zod";
import { visitFieldsSchema } from "#domain/doors/visit.ts";
import { merge } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** Where a confirmed friend stands, on the scale of a visit. Null takes it back. */
export const recordFriendSupport = defineMutation({
  name: "contact.support",
  version: 1,
  action: "Friend's support",
  input: z.object({ id: z.guid(), support: visitFieldsSchema.shape.support }),
  apply: ({ id, support }) => [merge("supporter_contacts", id, "friend", { support })],
});
