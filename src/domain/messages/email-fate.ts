import type { Contact } from "#domain/contacts/contact.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { type Asked, emailsInQueue, isSame } from "./contact-emails.ts";

/** What the phone holds at one moment. */
export type Sight = { contacts: Map<string, Contact>; outbox: OutboxEntry[] };

/** `problem` is a key of WHY_NOT_SENT, where the reason is known. */
export type Fate = { state: "on-phone" | "queued" | "sent" | "unsent"; problem?: string };

function fateOfShare(asked: Asked, before: Contact | undefined, contact: Contact): Fate {
  const [, share] =
    Object.entries(contact.interactions ?? {}).find(
      ([id, one]) =>
        isSame(one, asked) && (before?.interactions?.[id]?.status ?? "queued") === "queued",
    ) ?? [];
  if (!share || share.status === "queued") return { state: "queued" };
  return share.status === "sent" ? { state: "sent" } : { state: "unsent", problem: share.problem };
}

/** By the contact's dates, since a captain does not get the interactions of others' contacts. */
function fateOfInvitation({ kind }: Asked, before: Contact | undefined, contact: Contact): Fate {
  const date = kind === "reminder" ? "last_reminded_at" : "invited_at";
  if (contact.has_queued_invitation) return { state: "queued" };
  if (contact[date] && contact[date] !== before?.[date]) return { state: "sent" };
  const problem = contact.status === "joined" ? "already_joined" : contact.invitation_problem;
  return { state: "unsent", problem: problem ?? undefined };
}

/** What has become of an e-mail that had just been asked for at `before`. */
export function fateOf(asked: Asked, contactId: string, before: Sight, now: Sight): Fate {
  const refusedEarlier = before.outbox.filter(({ state }) => state === "refused");
  const queue = now.outbox.filter(({ id }) => !refusedEarlier.some((entry) => entry.id === id));
  const inQueue = emailsInQueue(contactId, queue).findLast((one) => isSame(one, asked));
  if (inQueue?.status === "refused") return { state: "unsent", problem: "refused" };
  if (inQueue) return { state: inQueue.status === "queued" ? "queued" : "on-phone" };

  const contact = now.contacts.get(contactId);
  if (!contact) return { state: "unsent", problem: "contact_is_gone" };
  const judge = asked.about ? fateOfShare : fateOfInvitation;
  return judge(asked, before.contacts.get(contactId), contact);
}
