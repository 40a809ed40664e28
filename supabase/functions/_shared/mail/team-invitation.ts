import type { Role } from "#domain/accounts/team-invitation.ts";
import type { EmailReply } from "#domain/messages/email-request.ts";
import type { Person } from "../caller.ts";
import type { Dependencies } from "../dependencies.ts";
import { answerFrom, refuseIfAskedTooOften } from "./requests.ts";

/** The answer's `queued` is 0 when the address has this invitation already. */
export async function inviteToTeam(
  dependencies: Dependencies,
  inviter: Person,
  { address, role }: { address: string; role: Role },
): Promise<Response> {
  const tooOften = await refuseIfAskedTooOften(dependencies, inviter);
  if (tooOften) return tooOften;

  const invitation = { inviter: inviter.id, address, invited_role: role };
  const reply = await dependencies.database.rpc("invite_to_team", invitation);
  return answerFrom(reply, (queued): EmailReply => ({ queued }));
}
