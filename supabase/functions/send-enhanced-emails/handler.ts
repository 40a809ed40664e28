import { mailWording } from "#campaign/mail-wording.ts";
import { addressKey } from "#domain/consent/consent.ts";
import { type EmailReply, emailRequestSchema } from "#domain/messages/email-request.ts";
import type { InviteReply } from "#domain/messages/invitation.ts";
import { type Person, refuseIfCodeIsNeeded } from "../_shared/caller.ts";
import type { Dependencies } from "../_shared/dependencies.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { answerFrom, refuseIfAskedTooOften } from "../_shared/mail/requests.ts";
import { refusal } from "../_shared/refusal.ts";

const counted = (queued: number): EmailReply => ({ queued });

/** Auth makes the code, and hands the e-mail to the outbox. */
async function resetPassword(dependencies: Dependencies, { email }: Person): Promise<Response> {
  const { error } = await dependencies.database.auth.resetPasswordForEmail(email, {
    redirectTo: `${dependencies.publicUrls().site}/reset-password`,
  });
  if (error?.status === 429) return refusal(429, "rate_limited", error.message);
  if (error) throw error;
  return Response.json(counted(1));
}

async function invite(
  { database }: Dependencies,
  inviter: Person,
  addresses: string[],
  words = mailWording.defaultInvitation,
): Promise<Response> {
  const people = addresses.map((email) => ({ email }));
  const reply = await database.rpc("invite_people", { inviter: inviter.id, people, words });
  const { leftOut = [] } = (reply.data ?? {}) as Partial<InviteReply>;
  const strangers = leftOut.filter(({ reason }) => reason === "not_a_contact");
  if (strangers.length < addresses.length) return answerFrom(reply);
  return refusal(403, "not_allowed", "You can invite only your own contacts.");
}

export const sendEnhancedEmails = endpoint({
  openTo: "person",
  body: emailRequestSchema,
  failure: "The e-mail could not be queued. Please try again.",
  async answer(dependencies, request, person) {
    const tooOften = await refuseIfAskedTooOften(dependencies, person);
    if (tooOften) return tooOften;

    const { database } = dependencies;
    switch (request.type) {
      case "welcome":
      case "password-reset":
        if (addressKey(request.to) !== addressKey(person.email)) {
          return refusal(403, "not_allowed", "This e-mail goes only to your own address.");
        }
        if (request.type === "password-reset") return resetPassword(dependencies, person);
        return answerFrom(await database.rpc("queue_welcome", { sender: person.id }), counted);
      case "invitation":
        return invite(dependencies, person, request.to, request.data?.message);
      case "newsletter":
      case "campaign-update": {
        const unconfirmed = await refuseIfCodeIsNeeded(dependencies, person);
        if (unconfirmed) return unconfirmed;
        const { type: kind, to: recipients, data: content } = request;
        const announcement = { sender: person.id, kind, recipients, content };
        return answerFrom(await database.rpc("queue_announcement", announcement), counted);
      }
    }
  },
});
