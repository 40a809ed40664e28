import { smsInviteSchema } from "#domain/accounts/team-invitation.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { inviteToTeam } from "../_shared/mail/team-invitation.ts";
import { refusal } from "../_shared/refusal.ts";

export const sendSmsInvite = endpoint({
  openTo: "accounts.manage",
  body: smsInviteSchema,
  failure: "Failed to send invitation",
  async answer(dependencies, { phone, role }, person) {
    if (!dependencies.settings.mail?.twilio && !dependencies.mailbox) {
      return refusal(409, "conflict", "This campaign has not set up texts. Invite them by e-mail.");
    }
    return inviteToTeam(dependencies, person, { address: phone, role });
  },
});
