import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { track } from "#backend/analytics.ts";
import { asMember, type Member } from "#backend/member.ts";
import { plural } from "#domain/formats/text.ts";
import { friendInvitesOutcome, progressOf } from "#domain/messages/email-outcome.ts";
import type { InviteReply } from "#domain/messages/invitation.ts";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { watchProgress } from "#widgets/messages/watch-mail.ts";
import { fetchInviteStatuses, INVITE_COUNTS, type Invites, sendInvites } from "./calls.ts";
import type { PetitionIssue } from "./petition-issue.ts";

const NOT_SENT = {
  title: "Error",
  description: "There was an error sending invites. Please try again.",
};

/** Nothing is called sent that is only waiting. */
async function announcement(
  member: Member,
  { queued, waiting }: InviteReply,
): Promise<Toast | null> {
  if (queued > 0) {
    const look = () => fetchInviteStatuses(member, queued).then(progressOf);
    return friendInvitesOutcome(await watchProgress(queued, look));
  }
  const description = `${plural(waiting, "invitation")} will go once you confirm your e-mail.`;
  return waiting > 0 ? { title: "Contacts saved!", description } : null;
}

export function useSendInvites(
  userId: string,
  issue: PetitionIssue,
): UseMutationResult<InviteReply, Error, Invites> {
  const queryClient = useQueryClient();
  const toast = useToast();
  return useMutation({
    mutationFn: (invites: Invites) => sendInvites(asMember(userId), issue, invites),
    async onSuccess(reply) {
      track("invites_requested", { count: reply.queued + reply.waiting });
      const news = await announcement(asMember(userId), reply);
      if (news) toast(news);
      return queryClient.invalidateQueries({ queryKey: [INVITE_COUNTS] });
    },
    onError: () => toast({ ...NOT_SENT, tone: "alert" }),
  });
}
