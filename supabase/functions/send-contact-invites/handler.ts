import { z } from "zod";
import { mailWording } from "#campaign/mail-wording.ts";
import { refuseIfCodeIsNeeded } from "../_shared/caller.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { answerFrom, optionalMessage, refuseIfAskedTooOften } from "../_shared/mail/requests.ts";

const MOST_CONTACTS = 200;

export const sendContactInvites = endpoint({
  openTo: "person",
  body: z.object({
    contact_ids: z
      .array(z.guid())
      .min(1, "Please select contacts to invite.")
      .max(MOST_CONTACTS, `Invite at most ${MOST_CONTACTS} contacts at a time.`),
    is_reminder: z.boolean().default(false),
    custom_message: optionalMessage,
  }),
  failure: "Failed to send invitations",
  async answer(dependencies, { contact_ids, is_reminder, custom_message }, person) {
    // Staff can name anyone's contacts here.
    const unconfirmed = await refuseIfCodeIsNeeded(dependencies, person);
    if (unconfirmed) return unconfirmed;
    const tooOften = await refuseIfAskedTooOften(dependencies, person);
    if (tooOften) return tooOften;

    const usual = is_reminder ? mailWording.defaultReminder : mailWording.defaultInvitation;
    const kind = is_reminder ? "reminder" : "invitation";
    const request = { inviter: person.id, contact_ids, kind, words: custom_message ?? usual };
    return answerFrom(await dependencies.database.rpc("invite_contacts", request));
  },
});
