import { z } from "zod";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { defineMutation } from "./mutation.ts";

const shareSchema = z.object({ contact_id: z.guid(), message: invitationMessageSchema });

/** E-mails one contact an issue or a quiz. The server supplies its title. */
export const shareContent = defineMutation({
  name: "invite.share",
  version: 1,
  action: "Shared by e-mail",
  input: z.union([
    shareSchema.extend({ issue_id: z.string() }),
    shareSchema.extend({ quiz_id: z.guid() }),
  ]),
  apply: () => [],
  needs: ({ contact_id }) => [{ table: "supporter_contacts", id: contact_id }],
  typed: ({ message }) => [message],
});
