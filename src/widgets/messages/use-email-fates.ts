import type { Asked } from "#domain/messages/contact-emails.ts";
import { type Fate, fateOf, type Sight } from "#domain/messages/email-fate.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { watchMail } from "./watch-mail.ts";

export type NamedFate = Fate & { name?: string };

/** For e-mails that were recorded a moment ago: syncs, and gives what has become of each. */
export function useEmailFates(): (asked: Asked, contactIds: string[]) => Promise<NamedFate[]> {
  const { db, syncNow } = useWorkspace();

  const see = (contactIds: string[]): Promise<Sight> =>
    db.transaction("r", db.supporter_contacts, db.outbox, async () => {
      const contacts = await db.supporter_contacts.where("id").anyOf(contactIds).toArray();
      const outbox = await db.outbox.toArray();
      return { contacts: new Map(contacts.map((one) => [one.id, one])), outbox };
    });

  return (asked, contactIds) => {
    const first = see(contactIds);
    async function look(): Promise<NamedFate[]> {
      const before = await first;
      await syncNow();
      const now = await see(contactIds);
      return contactIds.map((id) => ({
        ...fateOf(asked, id, before, now),
        name: before.contacts.get(id)?.contact_name,
      }));
    }
    const unseen = contactIds.map((): NamedFate => ({ state: "on-phone" }));
    return watchMail(unseen, look, (fates) => fates.every(({ state }) => state !== "queued"));
  };
}
