import { plural } from "#domain/formats/text.ts";
import { type InviteMode, WHY_NOT_SENT } from "#domain/messages/invitation.ts";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { useProfile } from "#workspace/workspace.ts";
import { type NamedFate, useEmailFates } from "./use-email-fates.ts";

const KINDS = { invite: "invitation", remind: "reminder" };

type Announce = (mode: InviteMode, contactIds: string[], sent: (count: number) => Toast) => void;

function notSent(kind: string, fates: NamedFate[]): Toast {
  const [{ name, problem = "" } = {}] = fates;
  const why = fates.length === 1 && WHY_NOT_SENT[problem];
  return {
    tone: "alert",
    title: `${plural(fates.length, kind)} not sent`,
    description: why ? `${name}: ${why}.` : "Each contact's row says why.",
  };
}

/** Says `sent` only of those whose e-mail has gone. */
export function useInvitationToast(): Announce {
  const isVerified = useProfile()?.email_verified;
  const fatesOf = useEmailFates();
  const toast = useToast();

  return async (mode, contactIds, sent) => {
    const kind = KINDS[mode];
    if (!isVerified) {
      const description = `${plural(contactIds.length, kind)} will go once you verify your e-mail address.`;
      return toast({ title: "Contacts saved!", description });
    }
    const fates = await fatesOf({ kind }, contactIds);
    const gone = fates.filter(({ state }) => state === "sent").length;
    const unsent = fates.filter(({ state }) => state === "unsent");
    const waiting = fates.length - gone - unsent.length;
    if (waiting > 0) toast({ title: `${plural(waiting, kind)} queued` });
    if (gone > 0) toast(sent(gone));
    if (unsent.length > 0) toast(notSent(kind, unsent));
  };
}
