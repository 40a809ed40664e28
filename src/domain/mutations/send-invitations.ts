import { z } from "zod";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { bulkSchema, inBulk, type Named } from "./bulk.ts";
import { defineMutation } from "./mutation.ts";

/** It only asks. Nobody is shown as invited or reminded before the e-mail has gone out. */
function defineAsking(name: string, action: string) {
  return defineMutation({
    name,
    version: 1,
    action,
    input: bulkSchema.extend({
      precinct_id: z.guid().nullable(),
      message: invitationMessageSchema,
    }),
    apply: ({ contact_ids }) =>
      contact_ids.map((id) => patch("supporter_contacts", id, { has_queued_invitation: true })),
    typed: ({ message }) => [message],
  });
}

export const askToInvite = defineAsking("invite.send", "Invitation");

export const askToRemind = defineAsking("invite.remind", "Reminder");

function forContacts(mutation: typeof askToInvite) {
  return (contacts: Named[], precinct_id: string | null, message: string): Intent[] =>
    inBulk(contacts, (contact_ids, subject) =>
      mutation.intent({ precinct_id, contact_ids, message }, subject),
    );
}

export const invitations = forContacts(askToInvite);

export const reminders = forContacts(askToRemind);
