import { useRef, useState } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { newPersonalToken, type OutreachKind, personalLink } from "#domain/contacts/outreach.ts";
import { linkContact } from "#domain/mutations/link-contact.ts";
import { reachContact } from "#domain/mutations/reach-contact.ts";
import { explainStorageError } from "#store/storage-health.ts";
import { useActivist, useWorkspace } from "#workspace/workspace.ts";

export type Outreach = {
  /** Their personal invitation. Null once they have joined. */
  link: string | null;
  /** Queues the link's token, before anyone knows whether it will be used. */
  keepLink(): Promise<boolean>;
  /** Queues what was begun, with the link's token if it carried one. True once that is on disk. */
  record(kind: OutreachKind): Promise<boolean>;
  error: string | null;
};

export function useOutreach({ id: contact_id, contact_name: name, status }: Contact): Outreach {
  const { outbox } = useWorkspace();
  const referralCode = useActivist()?.referral_code;
  // Made before the tap, so that a plain link can open the other app with nothing to wait for.
  const [token] = useState(newPersonalToken);
  const [error, setError] = useState<string | null>(null);
  const isLinkKept = useRef(false);
  const link = status === "joined" ? null : personalLink(location.origin, token, referralCode);

  async function queue(kind?: OutreachKind): Promise<boolean> {
    const needsLink = !!link && kind !== "call" && !isLinkKept.current;
    const intents = [
      needsLink && linkContact.intent({ contact_id, token }, name),
      kind && reachContact.intent({ id: crypto.randomUUID(), contact_id, kind }, name),
    ].filter((intent) => !!intent);
    try {
      await outbox.record(intents);
      isLinkKept.current ||= needsLink;
      setError(null);
      return true;
    } catch (cause) {
      setError(explainStorageError(cause));
      return false;
    }
  }

  return { link, keepLink: () => queue(), record: queue, error };
}
