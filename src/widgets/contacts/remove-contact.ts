import { addContact } from "#domain/mutations/add-contact.ts";
import type { Intent } from "#domain/sync/records.ts";
import type { Workspace } from "#workspace/workspace.ts";

/** Queues a delete or an undo, first discarding any refused change that would hold it back. */
export async function removeContact(
  { db, outbox }: Workspace,
  id: string,
  removal: Intent,
): Promise<void> {
  const refused = (await db.outbox.where("state").equals("refused").toArray()).filter(
    ({ effects }) =>
      effects.some((effect) => effect.id === id) &&
      // Discarding a part of an import would take other people with it.
      !effects.some((effect) => effect.kind === "create" && effect.id !== id),
  );
  for (const entry of refused) await outbox.discard(entry.id);
  const wasNeverAccepted = refused.some((entry) => addContact.inputOf(entry));
  if (!wasNeverAccepted) await outbox.record([removal]);
}
