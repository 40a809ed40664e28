import { z } from "zod";
import { OUTREACH_KINDS } from "#domain/contacts/outreach.ts";
import { merge, patch } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** It leaves the status alone: the app cannot know that a text was sent. */
export const reachContact = defineMutation({
  name: "contact.reach",
  version: 1,
  action: "Reached out",
  input: z.object({ id: z.guid(), contact_id: z.guid(), kind: z.enum(OUTREACH_KINDS) }),
  apply({ id, contact_id, kind }, madeAt) {
    const at = new Date(madeAt).toISOString();
    return [
      patch("supporter_contacts", contact_id, { last_reached_at: at }),
      merge("supporter_contacts", contact_id, "interactions", { [id]: { kind, at } }),
    ];
  },
});
