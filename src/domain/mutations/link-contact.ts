import { z } from "zod";
import { PERSONAL_TOKEN } from "#domain/contacts/outreach.ts";
import { patch } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

/** Tells the server whose invitation a link made on this phone is. */
export const linkContact = defineMutation({
  name: "contact.link",
  version: 1,
  action: "Personal link",
  input: z.object({ contact_id: z.guid(), token: z.string().regex(PERSONAL_TOKEN) }),
  // It shows nothing, but waits for its contact, and is discarded with them.
  apply: ({ contact_id }) => [patch("supporter_contacts", contact_id, {})],
});
