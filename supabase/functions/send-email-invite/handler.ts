import { emailInviteSchema } from "#domain/accounts/team-invitation.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { inviteToTeam } from "../_shared/mail/team-invitation.ts";

export const sendEmailInvite = endpoint({
  openTo: "accounts.manage",
  body: emailInviteSchema,
  failure: "Failed to send invitation",
  answer: (dependencies, { email, role }, person) =>
    inviteToTeam(dependencies, person, { address: email, role }),
});
