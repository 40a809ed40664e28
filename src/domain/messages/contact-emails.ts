import type { Contact, Interaction } from "#domain/contacts/contact.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";

// The e-mails that were asked for one contact, on the phone and on the server.

/** Its kind, and for a share the id of the issue or the quiz. */
export type Asked = Pick<Interaction, "kind" | "about">;

const BULK_EMAILS: Record<string, string> = {
  "invite.send": "invitation",
  "invite.remind": "reminder",
};

const STATUS_IN_QUEUE = { queued: "on-phone", acknowledged: "queued", refused: "refused" };

function askedFor(entry: OutboxEntry, contactId: string): Asked | null {
  const share = shareContent.inputOf(entry);
  if (share?.contact_id === contactId) {
    return "quiz_id" in share
      ? { kind: "quiz", about: share.quiz_id }
      : { kind: "issue", about: share.issue_id };
  }
  const kind = BULK_EMAILS[entry.name];
  return kind && entry.effects.some(({ id }) => id === contactId) ? { kind } : null;
}

export function isSame(one: Asked, other: Asked): boolean {
  return one.kind === other.kind && one.about === other.about;
}

/** The e-mails to a contact in the phone's queue, the oldest first. */
export function emailsInQueue(contactId: string, outbox: OutboxEntry[]): Interaction[] {
  return outbox.flatMap((entry) => {
    const asked = askedFor(entry, contactId);
    const status = STATUS_IN_QUEUE[entry.state];
    return asked ? { ...asked, status, at: new Date(entry.madeAt).toISOString() } : [];
  });
}

/** The server's, and those in the queue that it does not show as queued already. */
export function interactionsWith(contact: Contact, outbox: OutboxEntry[]): Interaction[] {
  const known = Object.values(contact.interactions ?? {});
  const isKnown = (email: Asked) =>
    known.some((one) => one.status === "queued" && isSame(one, email));
  return [...known, ...emailsInQueue(contact.id, outbox).filter((email) => !isKnown(email))];
}
