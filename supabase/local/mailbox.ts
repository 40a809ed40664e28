import { addressKey } from "#domain/consent/consent.ts";
import type {
  Delivery,
  Email,
  MailProvider,
  TextProvider,
} from "../functions/_shared/mail/provider.ts";

/** A text has no `html`. */
type Kept = Pick<Email, "id" | "to" | "subject" | "text"> & Partial<Email>;

export type StoredEmail = Kept & { receivedAt: string };

export type Mailbox = MailProvider &
  TextProvider & {
    /** Newest first. */
    list(): StoredEmail[];
  };

const MOST_KEPT = 1000;

/** Stands in for a provider. It is kept in memory, so that no code is left on the disk. */
export function createMailbox(): Mailbox {
  let emails: StoredEmail[] = [];
  async function send(email: Kept): Promise<Delivery> {
    emails = [{ ...email, receivedAt: new Date().toISOString() }, ...emails].slice(0, MOST_KEPT);
    return { outcome: "sent" };
  }
  return {
    list: () => emails,
    send,
    sendText: ({ id, to, body }) =>
      send({ id, to: addressKey(to), subject: "Text message", text: body }),
  };
}
