import {
  CONTACTS_PER_PART,
  type ContactImport,
  type ImportedContact,
  importContacts,
  importPart,
  importRemovals,
} from "#domain/mutations/import-contacts.ts";
import { findPastImport } from "#store/import-queries.ts";
import type { Workspace } from "#workspace/workspace.ts";

type Store = Pick<Workspace, "db" | "outbox">;

type Watcher = { signal?: AbortSignal; onProgress?(done: number): void };

/**
 * A transaction for each part, so that the page stays alive. Whoever was saved before a cut is
 * "already there" the next time.
 */
export async function saveImport(
  { outbox }: Store,
  common: ContactImport,
  people: ImportedContact[],
  { signal, onProgress }: Watcher = {},
): Promise<void> {
  for (let start = 0; start < people.length && !signal?.aborted; start += CONTACTS_PER_PART) {
    const part = people.slice(start, start + CONTACTS_PER_PART);
    await outbox.record([importPart(common, part, () => crypto.randomUUID())]);
    onProgress?.(start + part.length);
  }
}

/** Removes all who came in that import, but for those who were invited or have joined. */
export async function undoImport(
  { db, outbox }: Store,
  importId: string,
  onProgress?: (percent: number) => void,
): Promise<void> {
  // A refused part would hold its removal back for ever.
  for (const entry of await db.outbox.where("state").equals("refused").toArray()) {
    if (importContacts.inputOf(entry)?.import_id === importId) await outbox.discard(entry.id);
  }
  const past = await findPastImport(db, importId);
  const removals = importRemovals(importId, past?.removable ?? []);
  for (const [index, removal] of removals.entries()) {
    await outbox.record([removal]);
    onProgress?.((100 * (index + 1)) / removals.length);
  }
}
