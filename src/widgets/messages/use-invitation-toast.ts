import type { Contact } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import { type InviteMode, PROBLEM_WORDS } from "#domain/messages/invitation.ts";
import { unsentEntries } from "#store/sync-queries.ts";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { useProfile, useWorkspace } from "#workspace/workspace.ts";

const NOUNS = { invite: "invitation", remind: "reminder" };

/** Long enough for a few e-mails to go. With no Realtime their rows would say "queued" for a minute. */
const LOOK_AFTER_MS = [0, 1000, 3000];

type Announce = (mode: InviteMode, contactIds: string[], sent: (count: number) => Toast) => void;

function notSent(noun: string, contacts: Contact[]): Toast {
  const reasons = contacts.map(({ invitation_problem }) => PROBLEM_WORDS[invitation_problem ?? ""]);
  const [{ contact_name = "" } = {}] = contacts;
  return {
    tone: "alert",
    title: `${plural(contacts.length, noun)} not sent`,
    description:
      contacts.length === 1 && reasons[0]
        ? `${contact_name}: ${reasons[0]}.`
        : "Each contact's row says why.",
  };
}

/** Says `sent` only of those whose e-mail has gone. */
export function useInvitationToast(): Announce {
  const { db, syncNow } = useWorkspace();
  const isVerified = useProfile()?.email_verified;
  const toast = useToast();

  /** The contacts once the server has dealt with them all, or null. */
  async function outcome(contactIds: string[]): Promise<Contact[] | null> {
    for (const delay of LOOK_AFTER_MS) {
      await new Promise((resolve) => setTimeout(resolve, delay));
      await syncNow();
      if ((await unsentEntries(db)).some(({ name }) => name.startsWith("invite."))) return null;
      const contacts = (await db.supporter_contacts.bulkGet(contactIds)).flatMap(
        (one) => one ?? [],
      );
      if (!contacts.some(({ has_queued_invitation }) => has_queued_invitation)) return contacts;
    }
    return null;
  }

  return async (mode, contactIds, sent) => {
    const noun = NOUNS[mode];
    if (!isVerified) {
      const description = `Their ${noun}s wait until you have verified your e-mail address.`;
      return toast({ title: "Contacts saved!", description });
    }
    const contacts = await outcome(contactIds).catch(() => null);
    if (!contacts) return toast({ title: `${plural(contactIds.length, noun)} queued` });

    const held = contacts.filter((one) => one.invitation_problem || one.status === "imported");
    if (held.length < contacts.length) toast(sent(contacts.length - held.length));
    if (held.length > 0) toast(notSent(noun, held));
  };
}
